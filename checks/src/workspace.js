import { readdirSync, readFileSync } from 'node:fs';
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

/** What can be imported from a library. @param {string} library its folder's name */
export function entryPointsOf(library) {
  const folder = join(ROOT, 'packages', library);
  const { name, exports } = manifestOf(`packages/${library}`);
  return Object.entries(exports)
    .filter(([subpath]) => subpath !== './package.json')
    .map(([subpath, conditions]) => ({
      specifier: name + subpath.slice(1),
      folder,
      types: join(folder, conditions.import.types),
    }));
}
