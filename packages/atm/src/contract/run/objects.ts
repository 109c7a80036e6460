import { type Layer, LAYERS, type MethodId, METHODS } from '../methods.js';
import type { Harness } from './harness.js';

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
  /** On a line that makes an object: how many of its class the whole run made before. */
  madeBefore?: number;
  /** On a line that starts several calls at once: all of them. */
  atOnce?: readonly Line[];
}

export type Request = Pick<Line, 'target' | 'args' | 'isLook' | 'result'> & { method: MethodId };

export const valueOf = (reply: Reply): unknown =>
  reply.ended === 'returned' ? reply.value : undefined;

export const isObject = (value: unknown): boolean => Object(value) === value;

/** Whether the value is a promise, of whichever library. */
const isThenable = (value: unknown): value is PromiseLike<unknown> =>
  isObject(value) && typeof (value as PromiseLike<unknown>).then === 'function';

function replyTo(error: unknown): Reply {
  const isBreakdown = error instanceof Error && 'code' in error && error.code === 'breakdown';
  return { ended: isBreakdown ? 'broke-down' : 'threw', error };
}

/** The objects of one script, and a record of all that was done to them. */
export class LiveObjects {
  readonly lines: Line[] = [];
  readonly #objects: Record<Ref['kind'], unknown[]> = { account: [], card: [], atm: [], found: [] };

  constructor(private readonly harness: Harness) {}

  /** Whether the implementation has hung or crashed, after which none of these objects is usable. */
  get hasBrokenDown(): boolean {
    return this.lines.at(-1)?.reply.ended === 'broke-down';
  }

  async create(kind: Layer, id: number): Promise<Reply> {
    const target = { kind, id };
    const { factories, made } = this.harness;
    const reply = await this.#attempt(() => factories[LAYERS[kind].factory]());
    const madeBefore = isObject(valueOf(reply)) ? made[kind]++ : made[kind];
    this.#objects[kind][id] = valueOf(reply);
    this.lines.push({ target, args: [], result: target, reply, madeBefore });
    return reply;
  }

  /** It makes no promise for a synchronous call, since a run makes over ten thousand of them. */
  call(request: Request): Reply | Promise<Reply> {
    const reply = this.#start(request);
    return reply instanceof Promise
      ? reply.then((settled) => this.#record(request, settled))
      : this.#record(request, reply);
  }

  /** Starts every call before any is awaited. They are one line. */
  async callAtOnce(requests: readonly Request[]): Promise<Reply[]> {
    const replies = await Promise.all(requests.map(async (request) => this.#start(request)));
    const atOnce = requests.map((request, index) => ({ ...request, reply: replies[index]! }));
    this.lines.push({
      ...(atOnce.find(({ reply }) => reply.ended === 'broke-down') ?? atOnce[0]!),
      atOnce,
    });
    return replies;
  }

  /** Calls a method of the object with that number, and gives what it returned, if it did. */
  async ask(id: number, method: MethodId, ...args: Argument[]): Promise<unknown> {
    if (this.hasBrokenDown) return undefined;
    return valueOf(await this.call({ target: { kind: METHODS[method].layer, id }, method, args }));
  }

  #record({ target, method, args, isLook, result }: Request, reply: Reply): Reply {
    if (result) this.#objects[result.kind][result.id] = valueOf(reply);
    this.lines.push({ target, method, args, isLook, result, reply });
    return reply;
  }

  #valueOf(argument: Argument): unknown {
    if (argument === null || typeof argument !== 'object') return argument;
    if ('copyOf' in argument) return this.harness.factories.copyPin!(argument.copyOf);
    return this.#objects[argument.kind][argument.id];
  }

  #start({ target, method: id, args }: Request): Reply | Promise<Reply> {
    const object = this.#objects[target.kind][target.id] as Record<string, unknown>;
    const { name } = METHODS[id];
    return this.#attempt(() => {
      const method = object[name];
      if (typeof method !== 'function') throw new TypeError(`${name} is not a method`);
      return method.apply(
        object,
        args.map((argument) => this.#valueOf(argument)),
      ) as unknown;
    });
  }

  #attempt(run: () => unknown): Reply | Promise<Reply> {
    try {
      const value = run();
      if (!isThenable(value)) return { ended: 'returned', value };
      this.harness.isAsync = true;
      const returned = (settled: unknown): Reply => ({ ended: 'returned', value: settled });
      return this.harness.wait(Promise.resolve(value).then(returned, replyTo));
    } catch (error) {
      return replyTo(error);
    }
  }
}
