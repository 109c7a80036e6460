import { AtmError } from '@x/atm';
import type { Factories } from '@x/atm/contract';
import { GraderError, messageOf } from '../process/error.js';
import { LIMITS } from '../process/limits.js';
import { LimitedProcess, type Launch, type Message } from '../process/limited-process.js';
import { Patience } from './patience.js';
import { excerpt, readGreeting, readResult, type Greeting } from './replies.js';
import {
  encodeNumber,
  METHODS,
  PROTOCOL_VERSION,
  SECOND_EDITION_METHODS,
  type ClassName,
  type Tagged,
} from './vocabulary.js';

const REF = Symbol('ref');
const LAST_LINES = 12;

/** One life of the program. Its objects die with it. */
interface Life {
  process: LimitedProcess;
  greeting: Greeting;
  objects: Map<number, object>;
  ended?: boolean;
}

/** A program that speaks the protocol, as objects that the contract can call. */
export class Remote {
  readonly #launch: Launch;
  readonly #timeout: number;
  readonly #patience: Patience;
  #life: Life;
  /** Whether the program has said that a call returned a promise. */
  awaited = false;

  /** Starts the program. `timeout` is the seconds for one call. */
  static async start(launch: Launch, timeout: number): Promise<Remote> {
    return new Remote(launch, timeout, await begin(launch, timeout));
  }

  private constructor(launch: Launch, timeout: number, life: Life) {
    this.#launch = launch;
    this.#timeout = timeout;
    this.#patience = new Patience(timeout);
    this.#life = life;
  }

  /** What the program said about itself. */
  get greeting(): Greeting {
    return this.#life.greeting;
  }

  /** The implementation to hand to the contract. */
  get factories(): Factories {
    return {
      createAccount: () => this.#create('Account'),
      createCard: () => this.#create('CreditCard'),
      createAtm: () => this.#create('Atm'),
      ...(this.greeting.copies && { copyPin: (pin: string): Tagged => ({ copy: pin }) }),
    };
  }

  /** Ends the program. */
  stop(): void {
    this.#life.process.stop();
  }

  async #create(name: ClassName): Promise<object> {
    if (this.#life.ended) await this.#restart();
    const life = this.#life;
    const result = await this.#ask(life, { op: 'create', class: name });
    const { ref, edition } = Object(result) as Tagged;
    if (typeof ref !== 'number') {
      throw new AtmError('breakdown', `create must give {"ref": …}, not ${excerpt(result)}`);
    }
    const extras = name === 'CreditCard' && edition === 2 ? SECOND_EDITION_METHODS : [];
    return this.#proxy(life, ref, [...METHODS[name], ...extras]);
  }

  async #restart(): Promise<void> {
    this.#patience.checkDeadline();
    this.#life = await begin(this.#launch, this.#timeout).catch((error: unknown) => {
      throw new AtmError('breakdown', `on a restart, ${messageOf(error)}`);
    });
  }

  #proxy(life: Life, ref: number, methods: readonly string[]): object {
    const proxy: Record<string | symbol, unknown> = { [REF]: ref };
    for (const method of methods) {
      proxy[method] = async (...args: unknown[]) =>
        this.#decode(
          life,
          await this.#ask(life, { op: 'call', ref, method, args: args.map(encode) }),
        );
    }
    life.objects.set(ref, proxy);
    return proxy;
  }

  #decode(life: Life, value: unknown): unknown {
    if (typeof value === 'string') return excerpt(value);
    if (typeof value !== 'object' || value === null) return value;
    const { ref, number } = value as Tagged;
    if (typeof ref === 'number') {
      return life.objects.get(ref) ?? this.#proxy(life, ref, METHODS.Account);
    }
    return typeof number === 'string' ? Number(number) : {};
  }

  async #ask(life: Life, request: Message): Promise<unknown> {
    let reply: Message;
    try {
      reply = await this.#patience.time((seconds) => life.process.request(request, seconds));
    } catch (breakdown) {
      end(life);
      throw breakdown;
    }
    this.awaited ||= reply.awaited === true;
    if (reply.fatal === true) end(life);
    return readResult(reply);
  }
}

async function begin(launch: Launch, timeout: number): Promise<Life> {
  const process = new LimitedProcess(launch);
  try {
    const hello = { op: 'hello', protocol: PROTOCOL_VERSION };
    const reply = await process.request(hello, Math.max(LIMITS.startSeconds, timeout));
    return { process, greeting: readGreeting(reply), objects: new Map() };
  } catch (error) {
    process.stop();
    if (error instanceof GraderError) throw error;
    const lastLines = process.lastWords.split('\n').slice(-LAST_LINES).map(excerpt).join('\n');
    const printed = lastLines && `. It printed:\n${lastLines}`;
    throw new GraderError('start-failed', `while starting, ${messageOf(error)}${printed}`);
  }
}

function end(life: Life): void {
  life.ended = true;
  life.process.stop();
}

function encode(value: unknown): unknown {
  if (typeof value === 'number') return encodeNumber(value);
  if (typeof value === 'object' && value !== null && REF in value) return { ref: value[REF] };
  return value ?? null;
}
