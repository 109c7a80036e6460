import { pathToFileURL } from 'node:url';
import { CLASS_NAMES, type ClassName } from '../../protocol/vocabulary.js';

const FACTORIES = { Account: 'createAccount', CreditCard: 'createCard', Atm: 'createAtm' };

type Exports = Record<string, unknown>;

/** A module's implementation, and how calls to it are written. */
export interface Loaded {
  create: (name: ClassName) => unknown;
  factories: boolean;
}

/** Loads JavaScript or TypeScript, ESM or CJS, with the implementation named or as the default. */
export async function loadModule(path: string): Promise<Loaded> {
  // The transpiler is slow to start, and most modules do not need it.
  const named = Object(
    await import(pathToFileURL(path).href).catch(() => transpile(path)),
  ) as Exports;
  const fallback = Object(named.default) as Exports;
  const exports = [named, fallback, Object(fallback.default) as Exports].reduce((best, next) =>
    countMakers(next) > countMakers(best) ? next : best,
  );
  if (countMakers(exports) === 0) {
    throw new Error(
      'it must export the classes Account, CreditCard and Atm, or the functions createAccount, ' +
        `createCard and createAtm, but it exports ${Object.keys(named).join(', ') || 'nothing'}`,
    );
  }
  return {
    create(name) {
      const factory = exports[FACTORIES[name]];
      if (typeof factory === 'function') return factory.call(exports) as unknown;
      if (typeof exports[name] === 'function') return new (exports[name] as new () => object)();
      throw new Error(`the module exports neither ${name} nor ${FACTORIES[name]}`);
    },
    factories: typeof exports.createAccount === 'function',
  };
}

async function transpile(path: string): Promise<unknown> {
  const { createJiti } = await import('jiti');
  return createJiti(path, { fsCache: false, interopDefault: false, tsconfigPaths: true }).import(
    path,
  );
}

function countMakers(exports: Exports): number {
  const isFunction = (name: string) => typeof exports[name] === 'function';
  return CLASS_NAMES.filter((name) => isFunction(name) || isFunction(FACTORIES[name])).length;
}
