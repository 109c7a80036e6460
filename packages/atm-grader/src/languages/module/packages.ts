import { existsSync } from 'node:fs';
import { copyFile, mkdir, readdir, readFile, realpath } from 'node:fs/promises';
import { isBuiltin } from 'node:module';
import { dirname, join } from 'node:path';
import { GraderError } from '../../process/error.js';
import { LIMITS } from '../../process/limits.js';

const PACKAGE_NAME = /^(@[\w-][\w.-]*\/)?[\w-][\w.-]*(?=\/|$)/;
const NEVER_RUN = /^\.|^node_modules$|\.(d\.[cm]?ts|map|md)$/i;
const DEPENDENCY_KEYS = ['dependencies', 'optionalDependencies', 'peerDependencies'];

/** The package that a specifier names, unless it is a path or a module of Node's. */
export function packageOf(specifier: string): string | undefined {
  return isBuiltin(specifier) ? undefined : PACKAGE_NAME.exec(specifier)?.[0];
}

/** The folder in which Node finds a package for the modules in `folder`. It may be a link. */
export function findPackage(name: string, folder: string): string | undefined {
  const path = join(folder, 'node_modules', name);
  if (existsSync(path)) return path;
  return dirname(folder) === folder ? undefined : findPackage(name, dirname(folder));
}

/**
 * Copies installed packages, each with those that it depends on. Links would be quicker, but Node's
 * permission model follows them unchecked, and a network share on Windows has none.
 */
export class Packages {
  /** The real folder behind each copy. */
  readonly #originals = new Map<string, string>();
  readonly #mayFollow: (link: string, real: string) => boolean;
  #entries = 0;

  /** `mayFollow` says whether a package may be taken from where its folder leads. */
  constructor(mayFollow: (link: string, real: string) => boolean) {
    this.#mayFollow = mayFollow;
  }

  /** Copies each package that was `found` to its `copy`, and then what they depend on. */
  async copy(wanted: { found: string; copy: string }[]): Promise<void> {
    for (const { found, copy } of wanted) await this.#add(found, copy);
    // The map grows as this goes, level by level, so a shared dependency is copied once.
    for (const [copy, real] of this.#originals) {
      for (const name of await dependenciesOf(real)) {
        const found = findPackage(name, real);
        if (!found) continue;
        const inSight = this.#originals.get(findPackage(name, copy) ?? '');
        if (inSight === (await realpath(found))) continue;
        const shared = join(copy.slice(0, copy.indexOf('node_modules')), 'node_modules', name);
        await this.#add(found, inSight ? join(copy, 'node_modules', name) : shared);
      }
    }
  }

  async #add(found: string, copy: string): Promise<void> {
    const real = await realpath(found);
    if (this.#originals.has(copy) || !this.#mayFollow(found, real)) return;
    this.#originals.set(copy, real);
    await this.#copyFolder(real, copy);
  }

  async #copyFolder(from: string, to: string): Promise<void> {
    await mkdir(to, { recursive: true });
    const entries = await readdir(from, { withFileTypes: true });
    this.#entries += entries.length + 1;
    if (this.#entries > LIMITS.entries) {
      throw new GraderError('limit-exceeded', `its packages have over ${LIMITS.entries} files`);
    }
    const needed = entries.filter(({ name }) => !NEVER_RUN.test(name));
    const files = needed.filter((entry) => entry.isFile());
    await Promise.all(files.map(({ name }) => copyFile(join(from, name), join(to, name))));
    for (const { name } of needed.filter((entry) => entry.isDirectory())) {
      await this.#copyFolder(join(from, name), join(to, name));
    }
  }
}

async function dependenciesOf(folder: string): Promise<string[]> {
  const manifest = await readFile(join(folder, 'package.json'), 'utf8')
    .then((text) => Object(JSON.parse(text)) as Record<string, object | undefined>)
    .catch(() => undefined);
  const names = DEPENDENCY_KEYS.flatMap((key) => Object.keys(manifest?.[key] ?? {}));
  return names.filter((name) => packageOf(name) === name);
}
