import type { Launch } from '../../process/launch.js';
import type { Bounds } from '../../process/walls.js';
import type { Entries, ModuleSetup } from './load.js';
import { launchNode } from './node.js';
import { placeModules, type Project } from './site.js';

/** How to run the modules that hold an implementation, with the empty `scratch` to write in. */
export async function launchModules(
  { entries, ...project }: Pick<Project, 'path' | 'files'> & { entries: Entries },
  scratch: string,
  bounds: Bounds,
): Promise<Launch> {
  const site = await placeModules({ ...project, entries: pathsOf(entries) }, scratch, bounds);
  const parts = Object.entries(entries.parts).map(([name, path]) => [name, site.locate(path)]);
  const setup: ModuleSetup = {
    main: entries.main && site.locate(entries.main),
    parts: Object.fromEntries(parts) as Entries['parts'],
    scratch: site.prefix,
  };
  const args = [JSON.stringify(setup)];
  const launch = await launchNode({ ...site, host: 'module.mjs', args, scratch }, bounds);
  return { ...launch, isHost: true };
}

/** The paths of all the entries. */
export function pathsOf({ main, parts }: Entries): string[] {
  return [main ?? [], Object.values(parts)].flat();
}
