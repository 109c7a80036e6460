import type { Factories } from '../implementation.js';
import { type Layer, LAYERS, type MethodId, METHODS } from '../methods.js';

/** An object under test. `found` is the account that `getAccount` gave. */
export interface Ref {
  kind: Layer | 'found';
  id: number;
}

export type Argument = Ref | { copyOf: string } | number | string | null | undefined;

/** How a call ended. A breakdown is a hang or a crash, which is never a refusal. */
export type Reply =
  { ended: 'returned'; value: unknown } | { ended: 'threw' | 'broke-down'; error: unknown };

/** One thing done to the implementation. */
export interface Line {
  target: Ref;
  /** Missing when the line makes the target. */
  method?: MethodId;
  args: readonly Argument[];
  reply: Reply;
  /** A read of the state, which the script did not ask for. */
  isLook?: boolean;
  /** The name that the result goes by afterwards. */
  result?: Ref;
}

type Request = Omit<Line, 'reply'>;

export const valueOf = (reply: Reply): unknown =>
  reply.ended === 'returned' ? reply.value : undefined;

export const isObject = (value: unknown): boolean => Object(value) === value;

/** The objects of one script, and a record of all that was done to them. */
export class LiveObjects {
  readonly lines: Line[] = [];
  /** Whether anything returned a promise. */
  isAsync = false;
  readonly #objects: Record<Ref['kind'], unknown[]> = { account: [], card: [], atm: [], found: [] };

  constructor(private readonly factories: Factories) {}

  /** Whether the implementation has hung or crashed, after which none of these objects is usable. */
  get hasBrokenDown(): boolean {
    return this.lines.at(-1)?.reply.ended === 'broke-down';
  }

  create(kind: Layer, id: number): Promise<Reply> {
    const target = { kind, id };
    return this.#perform({ target, args: [], result: target }, () =>
      this.factories[LAYERS[kind].factory](),
    );
  }

  call(request: Request & { method: MethodId }): Promise<Reply> {
    const object = this.#objects[request.target.kind][request.target.id] as Record<string, unknown>;
    const { name } = METHODS[request.method];
    return this.#perform(request, () => {
      const method = object[name];
      if (typeof method !== 'function') throw new TypeError(`${name} is not a method`);
      return method.apply(
        object,
        request.args.map((argument) => this.#valueOf(argument)),
      ) as unknown;
    });
  }

  /** Calls a method of the object with that number, and gives what it returned, if it did. */
  async ask(id: number, method: MethodId, ...args: Argument[]): Promise<unknown> {
    if (this.hasBrokenDown) return undefined;
    return valueOf(await this.call({ target: { kind: METHODS[method].layer, id }, method, args }));
  }

  #valueOf(argument: Argument): unknown {
    if (argument === null || typeof argument !== 'object') return argument;
    if ('copyOf' in argument) return this.factories.copyPin!(argument.copyOf);
    return this.#objects[argument.kind][argument.id];
  }

  async #perform(
    { target, method, args, isLook, result }: Request,
    run: () => unknown,
  ): Promise<Reply> {
    let reply: Reply;
    try {
      const returned = run();
      this.isAsync ||= returned instanceof Promise;
      reply = { ended: 'returned', value: await returned };
      if (result) this.#objects[result.kind][result.id] = reply.value;
    } catch (error) {
      const isBreakdown = error instanceof Error && 'code' in error && error.code === 'breakdown';
      reply = { ended: isBreakdown ? 'broke-down' : 'threw', error };
    }
    this.lines.push({ target, method, args, isLook, result, reply });
    return reply;
  }
}
