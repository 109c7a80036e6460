import { execFile } from 'node:child_process';
import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import type { Launch } from './launch.js';
import { LIMITS } from './limits.js';

/** Node or the JDK. */
export interface Runtime {
  /** Where it is installed. */
  paths: string[];
  /** Arguments with which it starts and ends at once. */
  trial: string[];
}

/** Libraries and their data. Not all of `/usr`: a container often keeps its work in `/usr/src`. */
const SYSTEM = [
  ...['/lib', '/lib64', '/usr/lib', '/usr/lib64', '/usr/local/lib', '/usr/share', '/nix/store'],
  ...['/etc/ld.so.cache', '/etc/alternatives', '/etc/localtime', '/etc/timezone'],
];
/** Where distributions keep a JDK's settings. */
const JAVA_SETTINGS = /^(java|crypto-policies)/;

const trials = new Map<string, Promise<boolean>>();

/**
 * The launch inside bubblewrap, if the runtime starts there: with no network and no other process
 * in sight, and of the disk only the system, `reads`, and `scratch`, which alone can be written.
 */
export async function inBubblewrap(
  launch: Launch,
  runtime: Runtime,
  reads: string[],
  scratch: string,
): Promise<Launch | undefined> {
  const command = process.platform === 'linux' && findOnPath('bwrap');
  if (!command) return undefined;
  const settings = readdirSync('/etc').filter((name) => JAVA_SETTINGS.test(name));
  const visible = [...SYSTEM, ...settings.map((name) => `/etc/${name}`), ...runtime.paths];
  const wrap = (paths: string[], cwd: string, args: string[]) => [
    ...['--unshare-all', '--die-with-parent', '--cap-drop', 'ALL'],
    ...outermost(paths).flatMap((path) => ['--ro-bind-try', path, path]),
    ...['--bind', scratch, scratch, '--proc', '/proc', '--dev', '/dev'],
    ...['--remount-ro', '/dev', '--remount-ro', '/', '--chdir', cwd],
    ...[launch.command, ...args],
  ];

  // Containers and some distributions forbid it, and a runtime may need a folder that is left out.
  const key = JSON.stringify([command, launch.command, launch.user]);
  if (!trials.has(key)) {
    const options = { env: launch.env, ...launch.user, timeout: LIMITS.compileSeconds * 1000 };
    const trial = promisify(execFile)(command, wrap(visible, '/', runtime.trial), options);
    trials.set(
      key,
      trial.then(Boolean, () => false),
    );
  }
  if (!(await trials.get(key))) return undefined;
  const args = wrap(
    [...visible, ...reads.flatMap((path) => [path, realpathSync(path)])],
    launch.cwd ?? scratch,
    launch.args ?? [],
  );
  return { ...launch, command, args };
}

// What lies in a mounted folder is there already, and a link among it cannot be mounted on.
function outermost(paths: string[]): string[] {
  return [...new Set(paths)].filter((path) => !paths.some((other) => path.startsWith(`${other}/`)));
}

function findOnPath(name: string): string | undefined {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  return folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
}
