import { copyFile, lstat, mkdir, readdir, readFile, symlink, writeFile } from 'node:fs/promises';
import { dirname, join, parse, sep } from 'node:path';
import { decodeSource } from '../../intake/text.js';
import { LIMITS } from '../../process/limits.js';

/** What Node and the transpiler look for without being told. */
const ALWAYS_NEEDED = ['index', 'node_modules', 'package', 'tsconfig', 'jsconfig'];
const NAMES_OTHER_FILES = /\.[cm]?[jt]sx?$|(^|[\\/])(package|[jt]sconfig.*)\.json$/i;
/** What an entry counts for at least, so that the limit on bytes limits their number too. */
const BLOCK_BYTES = 4096;
const QUOTED = /(['"`])(.*?)\1/g;
const WORD = /[\p{L}\p{N}_]+/gu;
const OUTWARD = /\.\.[\\/]+([\p{L}\p{N}_]+)/gu;

/**
 * A copy of modules under a scratch folder, at their own paths, so that what they write beside
 * themselves lands there. A module may lie in a class's folder or a home folder, so only what the
 * copied code names, in quotes, comes along. The rest of the disk is reached by links, and so
 * `node_modules` resolves as it does in place.
 */
export class Mirror {
  readonly #scratch: string;
  readonly #home: string;
  readonly #words = new Set(ALWAYS_NEEDED);
  /** The words that follow `../`. */
  readonly #outward = new Set<string>();
  /** The folders that have been made, with their entries that are not there yet. */
  readonly #left = new Map<string, Set<string>>();
  #listsFolders = false;
  #bytes = 0;

  /** `home` is the real path of the modules' project, or of the folder that one module lies in. */
  constructor(scratch: string, home: string) {
    this.#scratch = scratch;
    this.#home = home;
  }

  /** Where the copy of a real path is. */
  pathOf(path: string): string {
    return join(this.#scratch, path.slice(parse(path).root.length));
  }

  /** Copies these files, and then all that they may need. */
  async copy(paths: string[]): Promise<void> {
    for (const path of new Set(paths)) {
      await this.#open(dirname(path));
      this.#left.get(dirname(path))!.delete(parse(path).base);
      await this.#copySource(path);
    }
    for (let isGrowing = true; isGrowing;) {
      isGrowing = false;
      for (const [folder, names] of this.#left) {
        for (const name of names) {
          if (!this.#isNamed(folder, name)) continue;
          names.delete(name);
          await this.#bring(folder, name);
          isGrowing = true;
        }
      }
    }
  }

  async #open(folder: string): Promise<void> {
    if (this.#left.has(folder)) return;
    const parent = dirname(folder);
    if (parent !== folder) await this.#open(parent);
    this.#left.get(parent)?.delete(parse(folder).base);
    await mkdir(this.pathOf(folder), { recursive: true });
    this.#left.set(folder, new Set(await readdir(folder).catch(() => [])));
  }

  #isNamed(folder: string, name: string): boolean {
    if (this.#listsFolders && !this.#isAboveHome(folder)) return true;
    return this.#words.has(firstWord(name));
  }

  #isAboveHome(folder: string): boolean {
    return folder !== this.#home && this.#home.startsWith(join(folder, sep));
  }

  async #bring(folder: string, name: string): Promise<void> {
    const path = join(folder, name);
    const found = await lstat(path).catch(() => undefined);
    if (!found) return;
    const isOwn = !this.#isAboveHome(folder) || this.#outward.has(firstWord(name));
    const size = Math.max(found.size, BLOCK_BYTES);
    const room = isOwn ? LIMITS.submissionBytes - this.#bytes : LIMITS.fileBytes;
    const isCopied = found.isDirectory() ? isOwn && name !== 'node_modules' : found.isFile();
    if (!isCopied || size > room) return symlink(path, this.pathOf(path), 'junction');
    this.#bytes += size;
    if (found.isDirectory()) return this.#open(path);
    const isSource = NAMES_OTHER_FILES.test(path) && found.size <= LIMITS.fileBytes;
    const copying = isSource ? this.#copySource(path) : copyFile(path, this.pathOf(path));
    await copying.catch((error: unknown) => {
      // What cannot be read here could not be read in place either.
      if ((error as NodeJS.ErrnoException).code !== 'EACCES') throw error;
    });
  }

  async #copySource(path: string): Promise<void> {
    const text = decodeSource(await readFile(path));
    await writeFile(this.pathOf(path), text);
    this.#listsFolders ||= /\breaddir/.test(text);
    for (const [, , quoted = ''] of text.matchAll(QUOTED)) {
      for (const [word] of quoted.matchAll(WORD)) this.#words.add(word.toLowerCase());
      for (const [, word] of quoted.matchAll(OUTWARD)) this.#outward.add(word!.toLowerCase());
    }
  }
}

function firstWord(name: string): string {
  return name.match(WORD)?.[0].toLowerCase() ?? '';
}
