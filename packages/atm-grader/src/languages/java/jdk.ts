import { execFile } from 'node:child_process';
import { readdir } from 'node:fs/promises';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { onExit } from 'signal-exit';
import { GraderError, messageOf } from '../../process/error.js';
import { hostsFolder } from '../../process/hosts.js';
import { LIMITS } from '../../process/limits.js';
import { LimitedProcess, type Launch } from '../../process/limited-process.js';
import { withScratch } from '../../process/scratch.js';

/** An error of the compiler's. */
export interface CompileError {
  /** The index of the text, or −1. */
  file: number;
  /** Offsets in the text: of the faulty construct, and of the caret. */
  start: number;
  position: number;
  /** javac's key, such as `compiler.err.doesnt.exist`. */
  code: string;
  message: string;
}

/** One run of the compiler. */
export interface Compilation {
  texts: string[];
  /** The jar to write. */
  jar: string;
  classpath?: string[];
  options?: string[];
}

// Runs are short, so a quick start matters more than peak speed.
const QUICK_START = ['-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC', '-XX:-UsePerfData'];
const OPTIONS = ['-proc:none', '-nowarn', '-implicit:none', '-XDstringConcat=inline'];

/** The installed JDK, with one warm compiler for all submissions. Nothing runs until it is needed. */
export class Jdk {
  /** The folder of the grader's own compiled classes. */
  readonly classes: string;
  #ready: Promise<void> | undefined;
  #compiler: LimitedProcess | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  /** `folder` is empty, and outlives this object. */
  constructor(folder: string) {
    this.classes = folder;
  }

  /** Compiles, and gives the errors. */
  compile({ texts, jar, classpath = [], options = [] }: Compilation): Promise<CompileError[]> {
    const request = { texts, jar, classpath, options: [...OPTIONS, ...options] };
    const turn = this.#queue.then(async () => {
      await (this.#ready ??= this.#compileHosts());
      this.#compiler ??= new LimitedProcess(
        this.launch('quartet.Compiler', { flags: ['-Xmx384m'] }),
      );
      try {
        const reply = await this.#compiler.request(request, LIMITS.compileSeconds);
        return reply.errors as CompileError[];
      } catch (error) {
        this.#compiler = undefined;
        throw new GraderError('compile-error', `the compiler gave up: ${messageOf(error)}`);
      }
    });
    this.#queue = turn.catch(() => undefined);
    return turn;
  }

  /** How to run a class, with the grader's own on the class path. */
  launch(
    main: string,
    { classpath = [], flags = [], args = [] }: Record<string, string[]>,
  ): Launch {
    const path = [this.classes, ...classpath].join(delimiter);
    return { command: tool('java'), args: [...QUICK_START, ...flags, '-cp', path, main, ...args] };
  }

  /** Ends the compiler. */
  stop(): void {
    this.#compiler?.stop();
  }

  async #compileHosts(): Promise<void> {
    const cwd = hostsFolder();
    const sources = (await readdir(cwd)).filter((name) => name.endsWith('.java'));
    const flags = [...QUICK_START.map((flag) => `-J${flag}`), ...OPTIONS];
    const javac = promisify(execFile)(tool('javac'), [...flags, '-d', this.classes, ...sources], {
      cwd,
    });
    const forget = onExit(() => void javac.child.kill('SIGKILL'));
    try {
      await javac.finally(forget);
    } catch (error) {
      const cause =
        (error as NodeJS.ErrnoException).code === 'ENOENT'
          ? `${tool('javac')} was not found`
          : messageOf(error);
      throw new GraderError(
        'no-jdk',
        `Java submissions need a JDK, version 8 or later, on PATH or at JAVA_HOME (on Debian: apt install default-jdk-headless), but ${cause}`,
      );
    }
  }
}

/** Lends `work` a JDK, and clears up after it. */
export function withJdk<T>(work: (jdk: Jdk) => Promise<T>): Promise<T> {
  return withScratch(async (folder) => {
    const jdk = new Jdk(folder);
    return work(jdk).finally(() => jdk.stop());
  });
}

function tool(name: string): string {
  const home = process.env.JAVA_HOME;
  return home ? join(home, 'bin', name) : name;
}
