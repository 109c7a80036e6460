import { spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { constants } from 'node:os';
import type { Duplex, Readable, Writable } from 'node:stream';
import { stripVTControlCharacters } from 'node:util';
import { onExit } from 'signal-exit';
import type { Alarm } from './attempt.js';
import { Breakdown, type BreakdownKind, type Message } from './breakdown.js';
import type { Launch } from './launch.js';
import { afterSuddenDeath, heldBack } from './lifeline.js';
import { LIMITS, MB } from './limits.js';
import { residentBytes } from './memory.js';

export type { Launch, Message };

interface Pending {
  resolve(reply: Message): void;
  reject(error: Error): void;
  seconds: number;
  /** Milliseconds that the reply has been waited for, as of `checkedAt`. */
  waited: number;
  checkedAt: number;
}

const WATCH_MILLISECONDS = 100;
/** A longer gap between two looks at the clock means that the machine stood still. */
const LONGEST_GAP = 5 * WATCH_MILLISECONDS;
const LAST_WORDS_LENGTH = 8000;
const IS_WINDOWS = process.platform === 'win32';

/**
 * A child process that answers JSON Lines, one request at a time, within limits on time, memory
 * and output. Past a limit it is killed, and requests fail with a {@link Breakdown}. At a wall they
 * fail with its sentry's error.
 */
export class LimitedProcess {
  readonly #launch: Launch;
  readonly #child: ChildProcess;
  readonly #requests: Writable;
  readonly #outputLimit: number;
  readonly #watchdog = setInterval(() => this.#watch(), WATCH_MILLISECONDS);
  readonly #forgetExit = onExit(() => this.stop());
  readonly #cutLifeline: (() => void) | undefined;
  #id = 0;
  #pending: Pending | undefined;
  #cause: Error | undefined;
  #unfinishedLine = '';
  #outputLength = 0;
  #lastWords = '';

  constructor(launch: Launch, outputLimit: number = LIMITS.outputBytes) {
    const { command, args = [], shell, cwd, env, user, privateChannel } = launch;
    this.#launch = launch;
    this.#outputLimit = outputLimit;
    const isHeld = shell && !IS_WINDOWS;
    const child = spawn(isHeld ? '/bin/sh' : command, isHeld ? heldBack(command) : args, {
      shell: shell && !isHeld,
      cwd,
      env,
      ...user,
      // A process group of its own, so that its children can be killed with it.
      detached: !IS_WINDOWS,
      windowsHide: true,
      stdio: privateChannel ? ['ignore', 'pipe', 'pipe', 'overlapped'] : 'pipe',
    });
    this.#child = child;
    if (child.pid) this.#cutLifeline = afterSuddenDeath('kill -s KILL -- "-$1"', `${child.pid}`);
    const channel = privateChannel ? (child.stdio[3] as Duplex) : undefined;
    this.#requests = channel ?? child.stdin!;
    // A write fails only when the program has gone, and its exit says more.
    this.#requests.on('error', () => undefined);
    if (isHeld) this.#requests.write('\n');
    this.#listen(channel ?? child.stdout!, (text) => this.#readReplies(text));
    for (const prints of channel ? [child.stdout!, child.stderr!] : [child.stderr!]) {
      this.#listen(prints, (text) => this.#remember(text));
    }
    child.on('error', (error) => this.#end('spawn', `could not be started: ${error.message}`));
    if (!IS_WINDOWS) child.on('exit', () => this.#killGroup());
    child.on('close', (code, signal) => this.#end(...this.#describeExit(code, signal)));
  }

  /** The end of what the program printed since the latest request, replies aside. */
  get lastWords(): string {
    return stripVTControlCharacters(this.#lastWords).trim();
  }

  /** Sends `message` with a new `id`, and gives the reply that carries the same. */
  request(message: Message, seconds: number): Promise<Message> {
    if (this.#cause) return Promise.reject(this.#cause);
    this.#outputLength = 0;
    this.#lastWords = '';
    this.#requests.write(`${JSON.stringify({ id: ++this.#id, ...message })}\n`);
    return new Promise((resolve, reject) => {
      this.#pending = { resolve, reject, seconds, waited: 0, checkedAt: performance.now() };
    });
  }

  /** Kills the program and its children. */
  stop(): void {
    this.#end('stopped', 'was stopped');
  }

  #listen(stream: Readable, read: (text: string) => void): void {
    stream.setEncoding('utf8').on('data', (text: string) => {
      this.#outputLength += Buffer.byteLength(text);
      if (this.#outputLength <= this.#outputLimit) read(text);
      else this.#end('output', `printed more than ${this.#outputLimit / MB} MB in one call`);
    });
  }

  #readReplies(text: string): void {
    const lines = text.split('\n');
    lines[0] = this.#unfinishedLine + lines[0]!;
    this.#unfinishedLine = lines.pop()!;
    for (const line of lines) {
      const reply = parseReply(line);
      if (reply?.alarm && this.#launch.sentry) {
        this.#fail(this.#launch.sentry.hear(reply as Alarm));
      } else if (reply?.id === this.#id) {
        this.#pending?.resolve(reply);
        this.#pending = undefined;
      } else {
        this.#remember(`${line}\n`);
      }
    }
  }

  #remember(text: string): void {
    this.#lastWords = (this.#lastWords + text).slice(-LAST_WORDS_LENGTH);
  }

  #watch(): void {
    this.#fail(this.#launch.sentry?.look());
    if (this.#child.pid && residentBytes(this.#child.pid) > LIMITS.memoryBytes) {
      this.#end('memory', `used more than ${LIMITS.memoryBytes / MB} MB of memory`);
    }
    const pending = this.#pending;
    if (!pending) return;
    const now = performance.now();
    pending.waited += Math.min(now - pending.checkedAt, LONGEST_GAP);
    pending.checkedAt = now;
    const isLate = () => this.#pending === pending && pending.waited >= pending.seconds * 1000;
    if (!isLate()) return;
    // If it is this process that was busy, the reply is waiting to be read.
    setImmediate(() => {
      if (isLate()) this.#end('timeout', `gave no answer in ${pending.seconds} s`);
    });
  }

  #describeExit(code: number | null, signal: string | null): [BreakdownKind, string] {
    if (/heap out of memory|OutOfMemoryError/.test(this.#lastWords))
      return ['memory', 'ran out of memory'];
    // Bubblewrap tells of a signal as a shell does.
    const killer = this.#launch.walls?.includes('bubblewrap') ? (signal ?? signalOf(code)) : signal;
    if (killer) return ['signal', `was killed by ${killer}`];
    const exit = `exited with code ${String(code)}`;
    const cause = code ? /^[\w.]*(?:Error|Exception)\b.{0,200}/m.exec(this.lastWords) : null;
    return ['exit', cause ? `${exit} (${cause[0]})` : exit];
  }

  #end(kind: BreakdownKind, what: string): void {
    this.#fail(new Breakdown(kind, what));
  }

  #fail(cause: Error | undefined): void {
    if (this.#cause || !cause) return;
    this.#cause = cause;
    clearInterval(this.#watchdog);
    this.#forgetExit();
    if (this.#child.exitCode === null && this.#child.signalCode === null) this.#killGroup();
    this.#cutLifeline?.();
    for (const stream of this.#child.stdio) stream?.destroy();
    this.#pending?.reject(cause);
    this.#pending = undefined;
  }

  #killGroup(): void {
    const { pid } = this.#child;
    if (!pid) return;
    if (IS_WINDOWS) {
      // Confined code has no children. A school's policy may forbid taskkill, so it is not relied on.
      if (!this.#launch.walls) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
      this.#child.kill('SIGKILL');
      return;
    }
    try {
      process.kill(-pid, 'SIGKILL');
    } catch {
      // Nothing of the group is left.
    }
  }
}

function signalOf(exitCode: number | null): string | undefined {
  return Object.entries(constants.signals).find(([, number]) => number + 128 === exitCode)?.[0];
}

// A print with no newline may stand before the reply.
function parseReply(line: string): Message | undefined {
  const start = line.indexOf('{"');
  try {
    return JSON.parse(line.slice(Math.max(start, 0))) as Message;
  } catch {
    return undefined;
  }
}
