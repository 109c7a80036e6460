import type { Factories } from './implementation.js';
import type { Layer } from './report.js';

/** An object under test. `found` is the account that `getAccount` gave. */
export interface Ref {
  kind: Layer | 'found';
  id: number;
}

export type Argument = Ref | { copyOf: string } | number | string | null;

/** How a call ended. A breakdown is a hang or a crash, which is never a refusal. */
export type Outcome =
  { ended: 'returned'; value: unknown } | { ended: 'threw' | 'broke-down'; error: unknown };

/** One thing done to the implementation. */
export interface Line {
  target: Ref;
  /** Missing when the line makes the target. */
  method?: string;
  args: readonly Argument[];
  outcome: Outcome;
  /** A read of the state, which the script did not ask for. */
  isLook?: boolean;
  /** The name that the result goes by afterwards. */
  result?: Ref;
}

type Request = Omit<Line, 'outcome'>;

const FACTORY = { account: 'createAccount', card: 'createCard', atm: 'createAtm' } as const;

/** The live objects of one script, and a record of all that was done to them. */
export class Stage {
  readonly lines: Line[] = [];
  /** Whether anything returned a promise. */
  isAsync = false;
  readonly #objects: Record<Ref['kind'], unknown[]> = { account: [], card: [], atm: [], found: [] };

  constructor(private readonly factories: Factories) {}

  create(kind: Layer, id: number): Promise<Outcome> {
    const target = { kind, id };
    return this.#perform({ target, args: [], result: target }, () =>
      this.factories[FACTORY[kind]](),
    );
  }

  call(request: Request & { method: string }): Promise<Outcome> {
    const object = this.#objects[request.target.kind][request.target.id] as Record<string, unknown>;
    return this.#perform(request, () => {
      const method = object[request.method];
      if (typeof method !== 'function') throw new TypeError(`${request.method} is not a method`);
      return method.apply(
        object,
        request.args.map((argument) => this.#valueOf(argument)),
      ) as unknown;
    });
  }

  #valueOf(argument: Argument): unknown {
    if (argument === null || typeof argument !== 'object') return argument;
    if ('copyOf' in argument) return this.factories.copyPin!(argument.copyOf);
    return this.#objects[argument.kind][argument.id];
  }

  async #perform(
    { target, method, args, isLook, result }: Request,
    run: () => unknown,
  ): Promise<Outcome> {
    let outcome: Outcome;
    try {
      const returned = run();
      this.isAsync ||= returned instanceof Promise;
      outcome = { ended: 'returned', value: await returned };
      if (result) this.#objects[result.kind][result.id] = outcome.value;
    } catch (error) {
      const isBreakdown = error instanceof Error && 'code' in error && error.code === 'breakdown';
      outcome = { ended: isBreakdown ? 'broke-down' : 'threw', error };
    }
    this.lines.push({ target, method, args, isLook, result, outcome });
    return outcome;
  }
}
