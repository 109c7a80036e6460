import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** The packages that run anywhere, a browser included. */
export const PURE = ['physics', 'link-path', 'dragon', 'atm'];
export const LIBRARIES = readdirSync(join(ROOT, 'packages'));

/**
 * @param {string} folder relative to the root
 * @returns {{ name: string, exports: Record<string, any>, dependencies: Record<string, string> }}
 */
export function manifestOf(folder) {
  return JSON.parse(readFileSync(join(ROOT, folder, 'package.json'), 'utf8'));
}

/** The programs in a library's `examples`, from its folder. @param {string} library */
export function examplesOf(library) {
  const folder = join(ROOT, 'packages', library, 'examples');
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names.filter((name) => name.endsWith('.js')).map((name) => `examples/${name}`);
}

/** What can be imported from a library. @param {string} library its folder's name */
export function entryPointsOf(library) {
  const folder = join(ROOT, 'packages', library);
  const { name, exports } = manifestOf(`packages/${library}`);
  return Object.entries(exports)
    .filter(([subpath]) => !subpath.endsWith('.json'))
    .map(([subpath, conditions]) => ({
      specifier: name + subpath.slice(1),
      folder,
      types: join(folder, conditions.import.types),
    }));
}
