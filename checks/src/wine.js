import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from './workspace.js';

const CACHE = join(homedir(), '.cache/quartet-wine');
/** An English code page has no such letter, and the user's temporary folder is under this name. */
const USER = 'Michał';
const JUNIT_4 = ['junit/junit', 'org/hamcrest'];

/** @param {string} command @param {string[]} args @param {NodeJS.ProcessEnv} env */
function run(command, args, env) {
  if (spawnSync(command, args, { env, stdio: 'inherit' }).status === 0) return;
  throw new Error(`${command} failed. This needs Debian's wine and junit4, and micromamba.`);
}

/**
 * A Polish teacher's English Windows, with Node and a JDK from conda-forge, and with JUnit only in
 * Maven's local repository. It is installed once, in the user's cache.
 */
export function windowsUnderWine() {
  const [programs, prefix] = [join(CACHE, 'programs'), join(CACHE, 'prefix')];
  const home = join(prefix, 'drive_c/users', USER);
  const inWindows = (/** @type {string} */ path) =>
    `Z:${join(programs, path)}`.replaceAll('/', '\\');
  const env = {
    ...process.env,
    USER,
    LC_ALL: 'C.UTF-8',
    WINEPREFIX: prefix,
    WINEDEBUG: '-all',
    WINEPATH: ['.', 'Library/bin'].map(inWindows).join(';'),
    JAVA_HOME: inWindows('Library/lib/jvm'),
  };
  if (!existsSync(join(programs, 'node.exe'))) {
    const where = ['--platform', 'win-64', '-p', programs, '-c', 'conda-forge'];
    run('micromamba', ['create', '-y', '-q', ...where, 'nodejs=22', 'openjdk=21'], process.env);
  }
  if (!existsSync(join(home, '.m2'))) {
    run('wine', ['winecfg', '-v', 'win10'], env);
    for (const artifact of JUNIT_4) {
      const copy = join(home, '.m2/repository', artifact);
      cpSync(join('/usr/share/maven-repo', artifact), copy, {
        recursive: true,
        filter: existsSync,
        dereference: true,
      });
    }
  }
  // Under Wine, Node does not see the links by which the workspace finds its packages.
  const installed = join(home, 'node_modules/@x/cli');
  rmSync(installed, { recursive: true, force: true });
  const flags = ['--silent', '--no-save', '--install-links', '--ignore-scripts', '--prefix', home];
  run('npm', ['install', ...flags, join(ROOT, 'apps/cli')], process.env);
  const cli = `C:/users/${USER}/node_modules/@x/cli/dist/quartet.js`;
  return { quartet: ['wine', join(programs, 'node.exe'), cli], env, home };
}
