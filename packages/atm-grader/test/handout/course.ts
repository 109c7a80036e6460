import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { EXAMPLES } from '../projects.js';

export const ASSIGNMENT = { version: 1, pinLength: 6, overdraft: 500, points: 20 };

export const USUAL_SOLUTION = readFileSync(join(EXAMPLES, 'correct.js'), 'utf8');

/** A correct solution of {@link ASSIGNMENT}. */
export const SOLUTION = USUAL_SOLUTION.replace("'0000'", "'000000'")
  .replace('{4}', '{6}')
  .replace('grosze < 0', 'grosze < -50_000');

/** Runs a program as a user would: with none of this workspace's packages in reach. */
export function run(command, args, cwd, env = {}) {
  const { PATH, JAVA_HOME } = process.env;
  return spawnSync(command, args, { cwd, encoding: 'utf8', env: { PATH, JAVA_HOME, ...env } });
}

/** The text of each file under a folder, by its path. */
export function textsIn(folder) {
  const paths = readdirSync(folder, { recursive: true }).sort();
  const files = paths.filter((path) => statSync(join(folder, path)).isFile());
  return Object.fromEntries(files.map((path) => [path, readFileSync(join(folder, path), 'utf8')]));
}
