import { existsSync } from 'node:fs';
import { copyFile, mkdir, readdir, readFile, realpath, stat, writeFile } from 'node:fs/promises';
import { basename, dirname, isAbsolute, join, parse, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { decodeSource } from '../../intake/text.js';
import { needsTrust } from '../../process/attempt.js';
import { BLOCK_BYTES } from '../../process/disk.js';
import { LIMITS } from '../../process/limits.js';
import type { Originals } from '../../process/sentry.js';
import type { Bounds } from '../../process/walls.js';
import { NOT_AN_ENTRY } from './entries.js';
import { findImports, type Import } from './imports.js';
import { findPackage, packageOf, Packages } from './packages.js';

/** What Node and the transpiler look for without being told, in every folder up to the root. */
const MANIFEST = /^(package|[jt]sconfig.*)\.json$/i;
const CODE = /\.[cm]?[jt]sx?$/i;
const ENDINGS = ['', '.js', '.ts', '.mjs', '.mts', '.cjs', '.cts', '.json'];
const QUOTED = /(['"`])(.*?)\1/g;
const WORD = /[\p{L}\p{N}_]+/gu;
const OUTWARD = /\.\.[\\/]+([\p{L}\p{N}_]+)/gu;

type ImportOfFile = Import & { file: string };

/** Modules on the disk, by their real paths. */
export interface Modules {
  /** The submission: a project's folder, or its one file. */
  root: string;
  /** The files that will be loaded. */
  entries: string[];
  /** The packages that the host stands in for. */
  provided?: string[];
}

/**
 * A copy of modules under a scratch folder, at their own paths, so that what they write beside
 * themselves lands there. Only what the copied code names, in quotes, comes along, and only if it
 * is the submission's own. In a class that is its folder or its one file. A target that is checked
 * alone also has the files beside it, and what it imports from further out.
 */
export class Mirror implements Originals {
  /** The project's folder, or the one that the file lies in. */
  readonly home: string;
  readonly #scratch: string;
  readonly #modules: Modules;
  readonly #bounds: Bounds;
  readonly #words = new Set(['index']);
  /** The words that follow `../` in an import. */
  readonly #outward = new Set<string>();
  readonly #imports: ImportOfFile[] = [];
  /** The folders that have been made, with their entries that are not there yet. */
  readonly #left = new Map<string, Set<string>>();
  readonly #copied = new Set<string>();
  #listsFolders = false;
  #bytes = 0;

  /** Nothing is copied yet. */
  constructor(scratch: string, modules: Modules, bounds: Bounds) {
    const { root, entries } = modules;
    this.home = entries.includes(root) ? dirname(root) : root;
    this.#scratch = scratch;
    this.#modules = modules;
    this.#bounds = bounds;
  }

  /** Where the copy of a real path is. */
  pathOf(path: string): string {
    return join(this.#scratch, path.slice(parse(path).root.length));
  }

  shown(path: string): string {
    return isWithin(path, this.#scratch) ? relative(this.pathOf(this.home), path) : path;
  }

  isWithheld(path: string): boolean {
    const original = resolve(this.home, this.shown(path));
    return !this.#copied.has(original) && !this.#left.has(original) && existsSync(original);
  }

  /**
   * Copies the entries, and then all that they may need.
   * @throws GraderError `needs-trust` if one imports a file that is not its own
   */
  async copy(): Promise<void> {
    for (const path of new Set(this.#modules.entries)) {
      await this.#open(dirname(path));
      this.#left.get(dirname(path))!.delete(basename(path));
      await this.#copySource(path);
    }
    for (let isGrowing = true; isGrowing;) {
      isGrowing = false;
      for (const [folder, names] of this.#left) {
        for (const name of names) {
          if (!this.#isWanted(folder, name)) continue;
          names.delete(name);
          await this.#bring(join(folder, name));
          isGrowing = true;
        }
      }
    }
    const imports = this.#loadedImports();
    this.#refuseForeign(imports);
    await this.#copyPackages(imports);
  }

  async #open(folder: string): Promise<void> {
    if (this.#left.has(folder)) return;
    const parent = dirname(folder);
    if (parent !== folder) await this.#open(parent);
    this.#left.get(parent)?.delete(basename(folder));
    await mkdir(this.pathOf(folder), { recursive: true });
    this.#left.set(folder, new Set(await readdir(folder).catch(() => [])));
  }

  #isWanted(folder: string, name: string): boolean {
    const { isAlone, teacherTests } = this.#bounds;
    const path = join(folder, name);
    if (name === 'node_modules' || path === teacherTests) return false;
    if (MANIFEST.test(name)) return true;
    const isNamed = this.#words.has(firstWord(name));
    if (isWithin(path, this.#modules.root)) return isNamed || this.#listsFolders;
    // A module that is checked alone may lie in a home folder, among its owner's keys.
    if (!isAlone || name.startsWith('.')) return false;
    const isAboveHome = folder !== this.home && isWithin(this.home, folder);
    return isAboveHome ? this.#outward.has(firstWord(name)) : isNamed;
  }

  async #bring(path: string): Promise<void> {
    const found = await stat(path).catch(() => undefined);
    if (!found) return;
    const real = await realpath(path);
    const isLink = real !== join(await realpath(dirname(path)), basename(path));
    // A link in a student's repository may lead anywhere, or in a circle.
    if (isLink && (!isWithin(real, this.home) || !this.#isOwn(real) || isWithin(path, real)))
      return;
    const size = Math.max(found.size, BLOCK_BYTES);
    if (this.#bytes + size > LIMITS.submissionBytes) return;
    this.#bytes += size;
    if (found.isDirectory()) return this.#open(path);
    if (!found.isFile()) return;
    const isSource = CODE.test(path) || MANIFEST.test(basename(path));
    this.#copied.add(path);
    await (
      isSource && found.size <= LIMITS.fileBytes
        ? this.#copySource(path)
        : copyFile(path, this.pathOf(path))
    ).catch((error: unknown) => {
      // What cannot be read here could not be read in place either.
      if ((error as NodeJS.ErrnoException).code !== 'EACCES') throw error;
    });
  }

  #isOwn(real: string): boolean {
    return this.#bounds.isAlone === true || isWithin(real, this.#modules.root);
  }

  async #copySource(file: string): Promise<void> {
    const text = decodeSource(await readFile(file));
    await writeFile(this.pathOf(file), text);
    this.#copied.add(file);
    this.#listsFolders ||= /\breaddir/.test(text);
    for (const [, , quoted = ''] of text.matchAll(QUOTED)) {
      for (const [word] of quoted.matchAll(WORD)) this.#words.add(word.toLowerCase());
    }
    const imports = CODE.test(file) ? findImports(text) : [];
    for (const each of imports) this.#imports.push({ ...each, file });
    const paths = CODE.test(file) ? imports.map(({ specifier }) => specifier).join() : text;
    for (const [, word] of paths.matchAll(OUTWARD)) this.#outward.add(word!.toLowerCase());
  }

  // Tests and tools' settings come along by their names, but nothing loads them.
  #loadedImports(): ImportOfFile[] {
    const specifiers = this.#imports.map(({ specifier }) => specifier).join();
    const isLoaded = (file: string) =>
      !NOT_AN_ENTRY.test(basename(file)) ||
      this.#modules.entries.includes(file) ||
      specifiers.includes(`/${parse(file).name}`);
    return this.#imports.filter(({ file }) => isLoaded(file));
  }

  // The copy would only lack the file, which would look like the student's own slip.
  #refuseForeign(imports: ImportOfFile[]): void {
    for (const { specifier, file, line } of imports) {
      const path = specifier.startsWith('file:///') ? fileURLToPath(specifier) : specifier;
      if (!path.startsWith('.') && !isAbsolute(path)) continue;
      const target = resolve(dirname(file), path);
      const spellings = [target.replace(/js$/, 'ts'), ...ENDINGS.map((ending) => target + ending)];
      const existing = spellings.filter((each) => existsSync(each));
      const isKeptBack = isAbsolute(path) || existing.every((each) => this.isWithheld(each));
      if (existing.length > 0 && isKeptBack) {
        throw needsTrust({ deed: 'import', target: specifier, place: `${basename(file)}:${line}` });
      }
    }
  }

  #copyPackages(imports: ImportOfFile[]): Promise<void> {
    const { root, provided = [] } = this.#modules;
    const wanted = imports.flatMap(({ specifier, file }) => {
      const name = packageOf(specifier);
      const found = name && !provided.includes(name) && findPackage(name, dirname(file));
      return found ? { found, copy: this.pathOf(found) } : [];
    });
    // The packages around a submission are the teacher's. A link among its own may lead anywhere.
    const mayFollow = (link: string, real: string) =>
      real === link ||
      isWithin(real, root) ||
      ((!isWithin(link, root) || this.#isOwn(real)) && existsSync(join(real, 'package.json')));
    return new Packages(mayFollow).copy(wanted);
  }
}

function isWithin(path: string, folder: string): boolean {
  return path === folder || path.startsWith(join(folder, sep));
}

function firstWord(name: string): string {
  return name.match(WORD)?.[0].toLowerCase() ?? '';
}
