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

const FACTORY = { account: 'createAccount', card: 'createCard', atm: 'createAtm' } as const;
const keyOf = ({ kind, id }: Ref): string => `${kind}${id}`;

/** The live objects of one script, and a record of all that was done to them. */
export class Stage {
  readonly lines: Line[] = [];
  /** Whether anything returned a promise. */
  isAsync = false;
  readonly #objects = new Map<string, unknown>();

  constructor(private readonly factories: Factories) {}

  async create(kind: Layer, id: number): Promise<Outcome> {
    const outcome = await this.#attempt(() => this.factories[FACTORY[kind]]());
    return this.#record({ target: { kind, id }, result: { kind, id }, args: [], outcome });
  }

  async call(line: Omit<Line, 'outcome'> & { method: string }): Promise<Outcome> {
    const target = this.#objects.get(keyOf(line.target)) as Record<string, unknown>;
    const outcome = await this.#attempt(() => {
      const method = target[line.method];
      if (typeof method !== 'function') throw new TypeError(`${line.method} is not a method`);
      return method.apply(
        target,
        line.args.map((argument) => this.#valueOf(argument)),
      ) as unknown;
    });
    return this.#record({ ...line, outcome });
  }

  #valueOf(argument: Argument): unknown {
    if (argument === null || typeof argument !== 'object') return argument;
    if ('copyOf' in argument) return this.factories.copyPin!(argument.copyOf);
    return this.#objects.get(keyOf(argument));
  }

  #record(line: Line): Outcome {
    this.lines.push(line);
    if (line.result && line.outcome.ended === 'returned') {
      this.#objects.set(keyOf(line.result), line.outcome.value);
    }
    return line.outcome;
  }

  async #attempt(run: () => unknown): Promise<Outcome> {
    try {
      const result = run();
      this.isAsync ||= result instanceof Promise;
      return { ended: 'returned', value: await result };
    } catch (error) {
      const isBreakdown = error instanceof Error && 'code' in error && error.code === 'breakdown';
      return { ended: isBreakdown ? 'broke-down' : 'threw', error };
    }
  }
}
