import { setImmediate as nextTurn } from 'node:timers/promises';
import { LAYERS, type Factories } from '@x/atm/contract';
import type { Launch, Message } from '../process/limited-process.js';
import { PROXY, type Call, type Order } from './connection.js';
import { Conversation } from './conversation.js';
import { excerpt, failedCall, readResult, type Greeting } from './replies.js';
import { methodNames, type ClassName, type Tagged } from './vocabulary.js';

const MAX_NOTES = 10;

/** A program that speaks the protocol, as objects that the contract can call. */
export class Remote {
  readonly #conversation: Conversation;
  readonly #isHost: boolean;
  #forget: true | undefined;
  /** The calls of this turn of the event loop, and their replies. */
  #gathering: { calls: Call[]; replies: Promise<Message[]> } | undefined;
  /** Whether the program has said that a call returned a promise. */
  awaited = false;
  /** The part of `@x/atm` that the program was seen to take its objects from. */
  origin: string | undefined;
  /** What the program has remarked on since its greeting. */
  readonly notes = new Set<string>();

  /** Starts the program. `timeout` is the seconds for one call. */
  static async start(launch: Launch, timeout: number): Promise<Remote> {
    return new Remote(await Conversation.start(launch, timeout), launch.isHost === true);
  }

  private constructor(conversation: Conversation, isHost: boolean) {
    this.#isHost = isHost;
    this.#conversation = conversation;
  }

  /** What the program said about itself. */
  get greeting(): Greeting {
    return this.#conversation.greeting;
  }

  /** Why the calls so far say nothing about the program: it was too slow here, or the grader failed. */
  get failure(): Error | undefined {
    return this.#conversation.failure;
  }

  /** The implementation to hand to the contract. */
  get factories(): Factories {
    const makers = Object.values(LAYERS).map(({ factory, className }) => [
      factory,
      () => this.#create(className),
    ]);
    return {
      ...Object.fromEntries(makers),
      overlaps: () => this.#overlaps,
      ...(this.greeting.copies && { copyPin: (pin: string): Tagged => ({ copy: pin }) }),
    } as Factories;
  }

  /** Lets the program drop the objects made so far, none of which will be used again. */
  release(): void {
    this.#forget = true;
  }

  /** Makes the program as good as new: no objects, fresh static state, and all its time. */
  reset(): Promise<void> {
    this.release();
    return this.#conversation.reset();
  }

  /** Ends the program. */
  stop(): void {
    this.#conversation.stop();
  }

  // Every proxy returns promises, so only the host can tell whether the module does.
  get #overlaps(): boolean {
    return this.#isHost && this.awaited;
  }

  async #create(name: ClassName): Promise<object> {
    const forget = this.#forget;
    this.#forget = undefined;
    const result = await this.#ask({ op: 'create', class: name, forget });
    const { ref, edition } = Object(result) as Tagged;
    if (typeof ref !== 'number') {
      throw failedCall(`create must give {"ref": …}, not ${excerpt(result)}`);
    }
    return this.#conversation.proxyFor(ref, () => this.#proxy(name, edition === 2 ? 2 : 1));
  }

  #proxy(name: ClassName, edition: 1 | 2): object {
    const target: Record<string, unknown> & { [PROXY]: ClassName } = { [PROXY]: name };
    for (const method of methodNames(name, edition)) {
      target[method] = async (...args: unknown[]) =>
        this.#decode(await this.#ask({ op: 'call', target, method, args }));
    }
    return target;
  }

  #decode(value: unknown): unknown {
    if (typeof value === 'string') return excerpt(value);
    if (typeof value !== 'object' || value === null) return value;
    const { ref, number } = value as Tagged;
    if (typeof ref === 'number') {
      return this.#conversation.proxyFor(ref, () => this.#proxy('Account', 1));
    }
    return typeof number === 'string' ? Number(number) : {};
  }

  // Calls that are made together go as one order, so that the program starts them together too.
  async #askTogether(call: Call): Promise<Message> {
    const { calls, replies } = (this.#gathering ??= this.#gather());
    const index = calls.push(call) - 1;
    return (await replies)[index]!;
  }

  #gather(): { calls: Call[]; replies: Promise<Message[]> } {
    const calls: Call[] = [];
    const replies = nextTurn().then(async () => {
      this.#gathering = undefined;
      if (calls.length === 1) return [await this.#conversation.ask(calls[0]!)];
      const { results, ...shared } = await this.#conversation.ask({ op: 'overlap', calls });
      return calls.map((_, index) => ({
        ...shared,
        ...(results as Message[] | undefined)?.[index],
      }));
    });
    return { calls, replies };
  }

  async #ask(order: Order): Promise<unknown> {
    const reply = await (order.op === 'call' && this.#overlaps
      ? this.#askTogether(order)
      : this.#conversation.ask(order));
    this.awaited ||= reply.awaited === true;
    if (typeof reply.origin === 'string') this.origin ??= reply.origin;
    if (typeof reply.note === 'string' && this.notes.size < MAX_NOTES) {
      this.notes.add(excerpt(reply.note));
    }
    return readResult(reply);
  }
}
