import { Breakdown, withSecondChance, type Message } from '../process/breakdown.js';
import { GraderError } from '../process/error.js';
import { LIMITS } from '../process/limits.js';
import { LimitedProcess, type Launch } from '../process/limited-process.js';
import { excerpt, readGreeting, type Greeting } from './replies.js';
import { encodeNumber, PROTOCOL_VERSION, type ClassName } from './vocabulary.js';

/** A call that names objects by their proxies. */
export interface Call {
  op: 'call';
  target: { [PROXY]: ClassName };
  method: string;
  args: unknown[];
}

/** A request that can be sent to any process. Only the grader's own host for modules takes `overlap`. */
export type Order =
  { op: 'create'; class: ClassName; forget?: true } | Call | { op: 'overlap'; calls: Call[] };

/** The key under which a proxy has the name of its class. */
export const PROXY = Symbol('proxy');

const LAST_LINES = 12;

/** One process that speaks the protocol, and the refs by which it knows the proxies. */
export class Connection {
  readonly #refs = new Map<object, number>();
  readonly #proxies = new Map<number, object>();

  private constructor(
    readonly process: LimitedProcess,
    readonly greeting: Greeting,
  ) {}

  /** Starts the program and greets it. `timeout` is the seconds for one call. */
  static async open(launch: Launch, timeout: number): Promise<Connection> {
    const seconds = Math.max(LIMITS.startSeconds, timeout);
    let process!: LimitedProcess;
    let isHostStarting = false as boolean;
    try {
      return await withSecondChance(async () => {
        process = new LimitedProcess(launch);
        isHostStarting = launch.isHost === true;
        if (isHostStarting) await process.request({ op: 'ping' }, seconds);
        isHostStarting = false;
        const reply = await process.request({ op: 'hello', protocol: PROTOCOL_VERSION }, seconds);
        return new Connection(process, readGreeting(reply));
      });
    } catch (error) {
      if (error instanceof GraderError) process.stop();
      if (!(error instanceof Breakdown)) throw error;
      const lastLines = process.lastWords.split('\n').slice(-LAST_LINES).map(excerpt).join('\n');
      const printed = lastLines && `. It printed:\n${lastLines}`;
      throw isHostStarting || error.kind === 'spawn'
        ? new GraderError(
            'grader-failed',
            `the grader could not run ${launch.command}: it ${error.what}${printed}`,
          )
        : new GraderError('start-failed', `while starting, ${error.message}${printed}`);
    }
  }

  /** Sends an order, and gives the reply. */
  async send(order: Order, seconds: number): Promise<Message> {
    if (order.op === 'create') {
      if (order.forget) this.#forget();
      return this.process.request(order, seconds);
    }
    const request =
      order.op === 'call'
        ? this.#encodeCall(order)
        : { op: order.op, calls: order.calls.map((call) => this.#encodeCall(call)) };
    return this.process.request(request, seconds);
  }

  /** The proxy of the object with this ref, if it has one yet. */
  proxyOf(ref: number): object | undefined {
    return this.#proxies.get(ref);
  }

  /** Notes that a proxy stands for the object with this ref. */
  bind(proxy: object, ref: number): void {
    this.#refs.set(proxy, ref);
    this.#proxies.set(ref, proxy);
  }

  /** Whether every object in the order lives in this process. */
  knows(order: Order): boolean {
    if (order.op === 'create') return true;
    if (order.op === 'overlap') return order.calls.every((call) => this.knows(call));
    return [order.target, ...order.args].filter(isProxy).every((proxy) => this.#refs.has(proxy));
  }

  #forget(): void {
    this.#refs.clear();
    this.#proxies.clear();
  }

  #encodeCall({ op, target, method, args }: Call): Message {
    return { op, ref: this.#refs.get(target), method, args: args.map((arg) => this.#encode(arg)) };
  }

  #encode(value: unknown): unknown {
    if (typeof value === 'number') return encodeNumber(value);
    return isProxy(value) ? { ref: this.#refs.get(value) } : (value ?? null);
  }
}

function isProxy(value: unknown): value is object {
  return typeof value === 'object' && value !== null && PROXY in value;
}
