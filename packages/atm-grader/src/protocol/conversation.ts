import { Breakdown, mayBeChance, type Message } from '../process/breakdown.js';
import { GraderError } from '../process/error.js';
import { LIMITS } from '../process/limits.js';
import type { Launch } from '../process/limited-process.js';
import { Connection, PROXY, type Order } from './connection.js';
import { Patience } from './patience.js';
import { failedCall, type Greeting } from './replies.js';
import type { Tagged } from './vocabulary.js';

/** An order that was answered, and the proxy of the new object that the answer named. */
interface Entry {
  order: Order;
  made?: object;
}

/** With more stalls than this on the way to one answer, the machine is too busy to judge on. */
const MAX_STALLS = 4;
const OUT_OF_ROOM =
  'It keeps its objects in static state, and fails once that is full. It was restarted each time, at no cost.';

/**
 * The orders to one program, through as many processes as it takes. The machine may be to blame
 * for a timeout, so the orders so far are repeated in a fresh process, which brings it to the same
 * state. Only a call that times out there too has hung.
 */
export class Conversation {
  readonly #launch: Launch;
  readonly #timeout: number;
  #patience: Patience;
  #connection: Connection;
  /** What the current process has been told. */
  #journal: Entry[] = [];
  /** The methods whose errors have proved to be no matter of static state. */
  readonly #failsAfresh = new Set<string>();
  /** Why the current process is gone. */
  #end: Error | undefined;
  /** The first sign that the run says nothing about the program: a wall, the machine, or our own error. */
  failure: Error | undefined;

  /** Starts the program. `timeout` is the seconds for one call. */
  static async start(launch: Launch, timeout: number): Promise<Conversation> {
    return new Conversation(launch, timeout, await Connection.open(launch, timeout));
  }

  private constructor(launch: Launch, timeout: number, connection: Connection) {
    this.#launch = launch;
    this.#timeout = timeout;
    this.#patience = new Patience(timeout);
    this.#connection = connection;
  }

  /** What the program said about itself. */
  get greeting(): Greeting {
    return this.#connection.greeting;
  }

  /** Gives the reply to an order. Whatever it throws has the code `breakdown`. */
  async ask(order: Order): Promise<Message> {
    this.failure ??= this.#patience.overrun;
    if (this.failure) throw failedCall(this.failure.message, true);
    if (this.#patience.hasGivenUpOn(methodOf(order))) {
      throw failedCall(`the program hung ${LIMITS.runTimeouts} times, and was not asked again`);
    }
    if (order.op !== 'create' && this.#end) throw this.#end;
    if (!this.#connection.knows(order)) throw failedCall('the object is of an earlier run');
    try {
      if (this.#end) await this.#restart();
      let reply = await this.#sendUntilSure([{ order }]);
      if (mayBeOutOfRoom(order, reply)) reply = (await this.#repeatAfresh(order)) ?? reply;
      if (reply.fatal === true) this.#stop(failedCall(String(reply.fault), true));
      return reply;
    } catch (error) {
      throw this.#stop(this.#asBreakdown(error as Error));
    }
  }

  /** The proxy for a ref in the latest reply. `create` makes it, the first time. */
  proxyFor(ref: number, create: () => object): object {
    const known = this.#connection.proxyOf(ref);
    if (known) return known;
    const made = (this.#journal.at(-1)!.made = create());
    this.#connection.bind(made, ref);
    return made;
  }

  /** Makes the program as good as new: no objects, fresh static state, and all its time. */
  async reset(): Promise<void> {
    this.#patience = new Patience(this.#timeout);
    this.failure = undefined;
    // The next `create` starts a new process.
    if (!(await this.#resetInPlace())) this.stop();
  }

  /** Ends the program. */
  stop(): void {
    this.#stop(new Breakdown('stopped', 'was stopped'));
  }

  #stop(reason: Error): Error {
    this.#connection.process.stop();
    return (this.#end = reason);
  }

  async #resetInPlace(): Promise<boolean> {
    this.#journal = [];
    const { process, greeting } = this.#connection;
    const reply = greeting.resets
      ? await process.request({ op: 'reset' }, LIMITS.startSeconds).catch(() => undefined)
      : undefined;
    return Boolean(reply?.result);
  }

  // The contract makes hundreds of objects, which no assignment promises room for. So the orders of
  // the current case are given again, without the static state that earlier cases have left.
  async #repeatAfresh(order: Order): Promise<Message | undefined> {
    const start = this.#journal.findLastIndex(({ order }) => order.op === 'create' && order.forget);
    if (start <= 0 || this.#failsAfresh.has(methodOf(order))) return undefined;
    const current = this.#journal.slice(start);
    if (!(await this.#resetInPlace())) await this.#restart();
    const reply = await this.#sendUntilSure(current);
    if (!mayBeOutOfRoom(order, reply)) return { ...reply, note: OUT_OF_ROOM };
    this.#failsAfresh.add(methodOf(order));
    return reply;
  }

  async #restart(): Promise<void> {
    this.#connection.process.stop();
    this.#connection = await Connection.open(this.#launch, this.#timeout);
    this.#journal = [];
    this.#end = undefined;
  }

  async #sendUntilSure(queue: Entry[]): Promise<Message> {
    const stalled = new Set<Entry>();
    for (;;) {
      let answered = 0;
      try {
        let reply!: Message;
        for (; answered < queue.length; answered++) reply = await this.#send(queue[answered]!);
        stalled.forEach(() => this.#patience.noteStall());
        return reply;
      } catch (error) {
        const entry = queue[answered]!;
        if (!mayBeChance(error)) throw error;
        if (stalled.has(entry)) {
          throw error.kind === 'timeout' ? this.#patience.noteHang(methodOf(entry.order)) : error;
        }
        stalled.add(entry);
        if (stalled.size > MAX_STALLS) {
          this.failure = new Breakdown(error.kind, `${error.what}, in another call each time`);
          throw error;
        }
        queue = [...this.#journal, ...queue.slice(answered)];
        await this.#restart();
      }
    }
  }

  async #send(entry: Entry): Promise<Message> {
    const { order, made } = entry;
    const reply = await this.#patience.time(methodOf(order), (seconds) =>
      this.#connection.send(order, seconds),
    );
    this.#journal.push(entry);
    const { ref } = Object(reply.result) as Tagged;
    if (made && ref !== undefined) this.#connection.bind(made, ref);
    return reply;
  }

  // To the contract, any other error would look like a refusal.
  #asBreakdown(error: Error): Error {
    if (error instanceof Breakdown) return error;
    if (
      error instanceof GraderError &&
      ['start-failed', 'unsupported-version'].includes(error.code)
    ) {
      return failedCall(`on a restart, ${error.message}`, true);
    }
    this.failure ??= error;
    return failedCall(error.message, true);
  }
}

function mayBeOutOfRoom(order: Order, { error }: Message): boolean {
  if (error === undefined || error === null) return false;
  return order.op === 'create' || (error as Message).type === 'ArrayIndexOutOfBoundsException';
}

function methodOf(order: Order): string {
  if (order.op === 'overlap') return order.op;
  return order.op === 'create' ? `new ${order.class}` : `${order.target[PROXY]}.${order.method}`;
}
