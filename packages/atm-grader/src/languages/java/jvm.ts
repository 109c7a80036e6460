import { cp } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { Launch } from '../../process/launch.js';
import { LIMITS, MB } from '../../process/limits.js';
import { isPublic } from '../../process/other-user.js';
import { Sentry } from '../../process/sentry.js';
import { confine, type Confinement } from '../../process/walls.js';
import type { Jdk } from './jdk.js';
import { classpathFlag, javaEnvironment, QUICK_START } from './tools.js';

const FLAGS = [
  ...QUICK_START,
  `-Xmx${LIMITS.heapBytes / MB}m`,
  '-XX:+ExitOnOutOfMemoryError',
  // IDEs and Maven run tests with assertions on, so a student may refuse by `assert`.
  '-ea',
  '-Djava.awt.headless=true',
  '-Dfile.encoding=UTF-8',
  '-Djava.io.tmpdir=.',
];

/** The JVM for one submission's code or tests, which works in that submission's scratch folder. */
export class Jvm {
  /** The libraries, as the JVM can reach them from its folder. */
  readonly libraries: string[];
  readonly #classes: string;
  readonly #jdk: Jdk;
  readonly #folder: string;
  readonly #confinement: Confinement;
  readonly #reads: string[] = [];
  /** What must be copied into the folder, by its name there. */
  readonly #copies = new Map<string, string>();

  /** `libraries` are absolute paths. */
  constructor(jdk: Jdk, libraries: string[], folder: string, confinement: Confinement) {
    this.#jdk = jdk;
    this.#folder = folder;
    this.#confinement = confinement;
    this.#classes = this.#reach(jdk.classes);
    this.libraries = libraries.map((path) => this.#reach(path));
  }

  /** How to run one of the grader's hosts. A confined one must be given only code that was held to the allow-list. */
  async launch(main: string, argument: string, locale = 'en-US', classpath: string[] = []) {
    const [language, country] = locale.split('-');
    const home = await this.#jdk.home();
    // `cpSync` would crash Node 22 on Windows, at a letter outside the code page.
    for (const [name, path] of this.#copies) {
      await cp(path, join(this.#folder, name), { recursive: true, dereference: true });
    }
    const launch: Launch = {
      command: join(home, 'bin', 'java'),
      args: [
        ...FLAGS,
        ...[`-Duser.language=${language!}`, `-Duser.country=${country!}`],
        ...[...classpathFlag([this.#classes, ...classpath]), main, argument],
      ],
      cwd: this.#folder,
      scratch: this.#folder,
      env: javaEnvironment(),
    };
    if (this.#confinement.trust) return launch;
    const runtime = { paths: [home], trial: [...QUICK_START, '-version'] };
    return confine(
      { ...launch, walls: ['java-allow-list'], sentry: new Sentry(this.#folder) },
      { runtime, reads: this.#reads, scratch: this.#folder },
      this.#confinement,
    );
  }

  // Windows hands a JVM its arguments in the machine's code page, which may lack a letter of the
  // path. And another user cannot read what lies beside the teacher's tests.
  #reach(path: string): string {
    const isForeign = this.#confinement.runAs !== undefined && !isPublic(path);
    if (!isForeign && /^[ -~]*$/.test(path)) {
      this.#reads.push(path);
      return path;
    }
    const copy = `${this.#copies.size}-${basename(path).replace(/[^\w.-]/g, '_')}`;
    this.#copies.set(copy, path);
    return copy;
  }
}
