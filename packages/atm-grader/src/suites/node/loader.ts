import { readFileSync, realpathSync } from 'node:fs';
import { createRequire, isBuiltin } from 'node:module';
import { dirname } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { runInThisContext } from 'node:vm';
import { createJiti } from 'jiti';
import { MODULE_NAME } from '../../intake/file-names.js';
import { keepSharedState } from './fresh-state.js';

type Body = (...scope: unknown[]) => unknown;

// The names that jiti's output expects.
const SCOPE = 'exports, require, module, __filename, __dirname, jitiImport, jitiESMResolve';
const jiti = createJiti(import.meta.url, { fsCache: false });
const bodies = new Map<string, Body>();
const packages = new Set<string>();

/**
 * Runs a module and the student's modules that it imports, all with fresh state, which Node's own
 * loaders cannot do. `standIns` replace modules, by specifier or by path.
 */
export async function evaluate(path: string, standIns: Map<string, unknown>): Promise<void> {
  const modules = new Map<string, { exports: unknown }>();

  function load(specifier: string, from: string, isAsync: boolean): unknown {
    if (standIns.has(specifier)) return standIns.get(specifier);
    if (isBuiltin(specifier)) return createRequire(from)(specifier);
    const url = jiti.esmResolve(specifier, pathToFileURL(from).href);
    const file = realpathSync(fileURLToPath(url));
    if (standIns.has(file)) return standIns.get(file);
    if (/^(\.|\/|file:)/.test(specifier) && MODULE_NAME.test(file)) return run(file, isAsync);
    if (file.endsWith('.json')) return JSON.parse(readSource(file));
    if (!isAsync) return loaded(file, createRequire(from)(specifier));
    return import(url).then((namespace: object) =>
      loaded(file, { __esModule: true, ...namespace }),
    );
  }

  function run(file: string, isAsync: boolean): unknown {
    if (modules.has(file)) return modules.get(file)!.exports;
    const module = { exports: {} };
    modules.set(file, module);
    const done = compile(file, isAsync)(
      module.exports,
      Object.assign((specifier: string) => load(specifier, file, false), { main: module }),
      module,
      file,
      dirname(file),
      async (specifier: string) => await load(specifier, file, true),
      (specifier: string) => jiti.esmResolve(specifier, pathToFileURL(file).href),
    );
    return isAsync ? (done as Promise<void>).then(() => module.exports) : module.exports;
  }

  await run(realpathSync(path), true);
}

/** A package is loaded only once, so the globals that it adds have to stay. */
function loaded(file: string, exported: unknown): unknown {
  if (!packages.has(file)) keepSharedState();
  packages.add(file);
  return exported;
}

function readSource(file: string): string {
  return readFileSync(file, 'utf8').replace(/^\uFEFF?(#!.*)?/, '');
}

function compile(filename: string, async: boolean): Body {
  const key = `${String(async)} ${filename}`;
  if (!bodies.has(key)) {
    const source = readSource(filename);
    const ts = filename.endsWith('ts');
    const code = jiti.transform({ source, filename, ts, async, interopDefault: true });
    const failure = /^exports\.__JITI_ERROR__ = (.*)/.exec(code)?.[1];
    if (failure) {
      const { message, line } = JSON.parse(failure) as Record<string, string>;
      throw new SyntaxError(`line ${line!}: ${message!.trim()}`);
    }
    const wrapped = `(${async ? 'async ' : ''}function (${SCOPE}) {${code}\n})`;
    bodies.set(key, runInThisContext(wrapped, { filename }) as Body);
  }
  return bodies.get(key)!;
}
