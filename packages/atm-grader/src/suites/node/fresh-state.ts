// Modules are evaluated anew for each run. This does the same for what all modules share.
import { readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

type Shared = Record<PropertyKey, unknown>;

let keysOf = new Map<Shared, Set<PropertyKey>>();
let environment: NodeJS.ProcessEnv = {};

/** The global object, its classes, their prototypes and the like. Getters would load parts of Node. */
function sharedObjects(): Shared[] {
  const globals = Object.values(Object.getOwnPropertyDescriptors(globalThis)).map(
    ({ value }) => value as Shared | undefined,
  );
  return [globalThis, process, ...globals, ...globals.map((each) => each?.prototype)].filter(
    (each): each is Shared => Object(each) === each,
  );
}

/** Takes the state that all modules share as it is now for that in which each run starts. */
export function keepSharedState(): void {
  keysOf = new Map(sharedObjects().map((object) => [object, new Set(Reflect.ownKeys(object))]));
  environment = { ...process.env };
}

/** Takes away the properties and the environment variables that a run has left behind. */
export function restoreSharedState(): void {
  for (const [object, kept] of keysOf) {
    const keys = Reflect.ownKeys(object);
    if (keys.length === kept.size) continue;
    for (const key of keys) if (!kept.has(key)) Reflect.deleteProperty(object, key);
  }
  for (const name of Object.keys(process.env)) {
    if (!(name in environment)) Reflect.deleteProperty(process.env, name);
  }
  for (const [name, value] of Object.entries(environment)) {
    if (process.env[name] !== value) process.env[name] = value;
  }
}

/**
 * Notes what the working and the temporary folder hold, if they lie in `scratch`.
 * @returns a function that removes what has been added to them
 */
export function keepFolders(scratch: string): () => void {
  const folders = [process.cwd(), tmpdir()]
    .filter((folder) => folder.startsWith(scratch))
    .map((folder) => ({ folder, kept: new Set(readdirSync(folder)) }));
  return () => {
    for (const { folder, kept } of folders) {
      const added = readdirSync(folder).filter((name) => !kept.has(name));
      for (const name of added) rmSync(join(folder, name), { recursive: true, force: true });
    }
  };
}
