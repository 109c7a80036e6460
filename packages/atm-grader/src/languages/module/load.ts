import { basename } from 'node:path';
import { pathToFileURL } from 'node:url';
import { LAYERS } from '@x/atm/contract';
import { messageOf } from '../../process/error.js';
import { CLASS_NAMES, layerOf, type ClassName } from '../../protocol/vocabulary.js';

/** The modules that hold an implementation. */
export interface Entries {
  /** The one that should export all of it. */
  main?: string;
  /** Where each class is, for those that `main` does not export. */
  parts: Partial<Record<ClassName, string>>;
}

/** What the host is told. */
export interface ModuleSetup extends Entries {
  /** The start of the paths, which messages leave out. */
  scratch: string;
}

/** An implementation, and how calls to it are written. */
export interface Loaded {
  create: (name: ClassName) => unknown;
  factories: boolean;
  classNames: Record<string, string>;
}

type Exports = Record<string, unknown>;

/** A way to make objects of one class. */
interface Maker {
  make: () => unknown;
  /** What its class is exported as. A factory has none. */
  className?: string;
}

/** Loads JavaScript or TypeScript, ESM or CJS, with the implementation named or as the default. */
export async function loadModules({ main, parts }: Entries): Promise<Loaded> {
  // `Atm.js` may name all three classes. If it does not load, the other two can still be judged.
  const isOnePart = Object.values(parts).filter((part) => part === main).length === 1;
  const exports = await (main === undefined ? Promise.resolve({}) : load(main)).catch(
    (error: unknown) => {
      if (isOnePart) return {};
      throw error;
    },
  );
  const makers = new Map<ClassName, Maker | undefined>();
  const errors = new Map<ClassName, Error>();
  for (const name of CLASS_NAMES) {
    const part = parts[name];
    try {
      makers.set(name, findMaker(exports, name) ?? (await loadPart(part, name)));
    } catch (error) {
      // A package that is not installed may be the machine's lack, which must not cost a mark.
      if (isPackageMissing(error)) throw error;
      errors.set(name, new Error(`${basename(part!)} cannot be loaded: ${messageOf(error)}`));
    }
  }
  const found = [...makers].filter((entry): entry is [ClassName, Maker] => entry[1] !== undefined);
  if (found.length === 0) throw [...errors.values()][0] ?? exportsNothing(exports);
  return {
    create(name) {
      const maker = makers.get(name);
      if (maker) return maker.make();
      throw (
        errors.get(name) ?? new Error(`the module exports neither ${name} nor ${factoryOf(name)}`)
      );
    },
    factories: found[0]![1].className === undefined,
    classNames: Object.fromEntries(
      found.map(([name, { className = name }]) => [layerOf(name), className]),
    ),
  };
}

async function load(path: string): Promise<Exports> {
  // The transpiler is slow to start, and most modules do not need it.
  return Object(await import(pathToFileURL(path).href).catch(() => transpile(path))) as Exports;
}

async function transpile(path: string): Promise<unknown> {
  const { createJiti } = await import('jiti');
  return createJiti(path, { fsCache: false, interopDefault: false, tsconfigPaths: true }).import(
    path,
  );
}

/** A file of one class may export that class alone, with no name. */
async function loadPart(path: string | undefined, name: ClassName): Promise<Maker | undefined> {
  if (path === undefined) return undefined;
  const exports = await load(path);
  const sole = holdersIn(exports).find((holder: unknown) => typeof holder === 'function');
  const isFactory = sole?.name === factoryOf(name);
  return (
    findMaker(exports, name) ?? findMaker({ [isFactory ? factoryOf(name) : name]: sole }, name)
  );
}

function holdersIn(exports: Exports): Exports[] {
  const fallback = Object(exports.default) as Exports;
  return [exports, fallback, Object(fallback.default) as Exports];
}

function findMaker(exports: Exports, name: ClassName): Maker | undefined {
  for (const holder of holdersIn(exports)) {
    const factory = holder[factoryOf(name)];
    if (typeof factory === 'function') return { make: () => factory.call(holder) as unknown };
    const className = [name, name.toUpperCase()].find((key) => typeof holder[key] === 'function');
    if (className) return { className, make: () => new (holder[className] as new () => object)() };
  }
  return undefined;
}

function factoryOf(name: ClassName): string {
  return LAYERS[layerOf(name)].factory;
}

function isPackageMissing(error: unknown): boolean {
  return /^Cannot find (module|package) '(?![./]|\w:)/.test(messageOf(error));
}

function exportsNothing(exports: Exports): Error {
  const list = new Intl.ListFormat('en-GB');
  return new Error(
    `it must export the classes ${list.format(CLASS_NAMES)}, or the functions ` +
      `${list.format(CLASS_NAMES.map(factoryOf))}, but it exports ${Object.keys(exports).join(', ') || 'nothing'}`,
  );
}
