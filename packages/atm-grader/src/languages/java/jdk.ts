import { copyFile, readdir } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { Breakdown, withSecondChance, type Message } from '../../process/breakdown.js';
import { refuseFullDisk } from '../../process/disk.js';
import { GraderError, messageOf } from '../../process/error.js';
import { hostsFolder } from '../../process/hosts.js';
import { LIMITS, MB } from '../../process/limits.js';
import { LimitedProcess } from '../../process/limited-process.js';
import { withScratch } from '../../process/scratch.js';
import type { Use } from './allow-list.js';
import { expandClasspath } from './classpath.js';
import {
  classpathFlag,
  compilerJars,
  javaEnvironment,
  QUICK_START,
  runJavac,
  tool,
} from './tools.js';
import { unpackTree, type JavaNode, type PackedNode } from './tree.js';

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
  /** Whether to list the methods and constructors that the code names. */
  listsUses?: boolean;
}

const OPTIONS = ['-nowarn', '-implicit:none', '-XDstringConcat=inline'];
const COMPILER_FLAGS = ['-Xmx384m', '-XX:+ExitOnOutOfMemoryError'];
const LOMBOK_PROCESSOR = 'lombok.launch.AnnotationProcessorHider$AnnotationProcessor';
/** Of one reply. A tree is some ten times as long as its text. */
const TREE_BYTES = 200 * MB;

/** The installed JDK, with one warm compiler for all submissions. Nothing runs until it is needed. */
export class Jdk {
  /** The folder of the grader's own compiled classes. */
  readonly classes: string;
  /** The caller's class path, as absolute paths. */
  readonly libraries: string[];
  /** The newest release of Java that code may be written in, if there is such a rule. */
  readonly release: number | undefined;
  #ready: Promise<void> | undefined;
  #home: Promise<unknown> | undefined;
  #compiler: LimitedProcess | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #isStopped = false;

  /** `folder` is empty, and outlives this object. */
  constructor(folder: string, classpath: string[] = [], release?: number) {
    this.release = release;
    this.classes = folder;
    this.libraries = expandClasspath(classpath);
  }

  /** Its release, such as 17. */
  async version(): Promise<number> {
    return (await this.#ask({ op: 'version' })) as number;
  }

  /** The folder that it is installed in. The command on `PATH` may be a script that leads there. */
  async home(): Promise<string> {
    return (await (this.#home ??= this.#ask({ op: 'home' }))) as string;
  }

  /** Gives the tree of each text. One that does not parse has a partial tree. */
  async parse(texts: string[]): Promise<JavaNode[]> {
    const trees: JavaNode[] = [];
    for (const batch of inBatches(texts)) {
      const packed = (await this.#ask({ op: 'parse', texts: batch })) as PackedNode[];
      for (const tree of packed) trees.push(unpackTree(tree));
    }
    return trees;
  }

  /** Compiles, and gives the errors. */
  async compile(compilation: Compilation): Promise<CompileError[]> {
    return (await this.analyze(compilation)).errors;
  }

  /** Compiles, and gives all that was found. Lombok is run if it is on the class path; no other processor is. */
  async analyze({ texts, classpath = [], options = [], ...rest }: Compilation) {
    const lombok = classpath.find((path) => /^lombok(-[\d.]+)?\.jar$/i.test(basename(path)));
    const processing =
      lombok && texts.some((text) => text.includes('lombok'))
        ? ['-processorpath', lombok, '-processor', LOMBOK_PROCESSOR]
        : ['-proc:none'];
    const all = [...OPTIONS, ...processing, ...options];
    const found = await this.#ask({ op: 'compile', ...rest, texts, classpath, options: all });
    return found as { errors: CompileError[]; uses: Use[] };
  }

  /** Ends the compiler. */
  stop(): void {
    this.#isStopped = true;
    this.#compiler?.stop();
  }

  #ask(request: Message): Promise<unknown> {
    const turn = this.#queue.then(async () => {
      await (this.#ready ??= this.#compileHosts());
      const reply = await withSecondChance(() => this.#askOnce(request)).catch(explain);
      if (typeof reply.failure !== 'string') return reply.result;
      refuseFullDisk();
      throw new GraderError('grader-failed', `the Java compiler failed: ${reply.failure}`);
    });
    this.#queue = turn.catch(() => undefined);
    return turn;
  }

  async #askOnce(request: Message): Promise<Message> {
    if (this.#isStopped) throw new Breakdown('stopped', 'was stopped');
    const classpath = classpathFlag(['.', ...compilerJars()]);
    const args = [...QUICK_START, ...COMPILER_FLAGS, ...classpath, 'quartet.Compiler'];
    this.#compiler ??= new LimitedProcess(
      { command: tool('java'), args, cwd: this.classes, env: javaEnvironment() },
      TREE_BYTES,
    );
    return this.#compiler.request(request, LIMITS.compileSeconds).catch((error: unknown) => {
      this.#compiler = undefined;
      throw error;
    });
  }

  // No path is an argument: Windows hands those over in a code page that may lack a letter of it.
  async #compileHosts(): Promise<void> {
    const [hosts, cwd] = [hostsFolder(), this.classes];
    const sources = (await readdir(hosts)).filter((name) => name.endsWith('.java'));
    for (const name of sources) await copyFile(join(hosts, name), join(cwd, name));
    const jvmFlags = [...QUICK_START, ...COMPILER_FLAGS].map((flag) => `-J${flag}`);
    const classpath = classpathFlag(['.', ...compilerJars()]);
    const args = [...jvmFlags, ...OPTIONS, '-proc:none', ...classpath, '-d', '.'];
    try {
      await runJavac([...args, ...sources], cwd);
    } catch (error) {
      refuseFullDisk();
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

/** Lends `work` a JDK, and clears up after it. An entry of `classpath` is a jar or a folder. */
export function withJdk<T>(
  work: (jdk: Jdk) => Promise<T>,
  classpath?: string[],
  release?: number,
): Promise<T> {
  return withScratch(async (folder) => {
    const jdk = new Jdk(folder, classpath, release);
    return work(jdk).finally(() => jdk.stop());
  });
}

// The trees of one request must fit in the compiler's heap together.
function inBatches(texts: string[]): string[][] {
  const batches: string[][] = [];
  let room = 0;
  for (const text of texts) {
    if (room <= 0) {
      batches.push([]);
      room = MB / 2;
    }
    batches.at(-1)!.push(text);
    room -= text.length;
  }
  return batches;
}

// A submission can be too much for the compiler. If the compiler fails otherwise, the machine has.
function explain(error: unknown): never {
  if (!(error instanceof Breakdown)) throw error;
  const isTooMuch = ['timeout', 'memory', 'output'].includes(error.kind);
  throw new GraderError(
    isTooMuch ? 'limit-exceeded' : 'grader-failed',
    `the Java compiler ${error.what}`,
  );
}
