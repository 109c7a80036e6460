import { execFileSync } from 'node:child_process';
import { chmodSync, lchownSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { GraderError } from './error.js';
import { SCRATCH_PREFIX } from './scratch.js';

/** Gives a scratch folder to the user of that name, and returns the user's ids. */
export function handOver(scratch: string, name: string): { uid: number; gid: number } {
  if (process.getuid?.() !== 0) {
    throw new GraderError('invalid-argument', 'runAs: only root can run programs as another user');
  }
  const [uid, gid] = [idOf(name, '-u'), idOf(name, '-g')];
  for (const path of ['', ...readdirSync(scratch, { recursive: true, encoding: 'utf8' })]) {
    lchownSync(join(scratch, path), uid, gid);
  }
  // A class that is run against itself keeps its folders in one more, which the user must pass.
  const parent = dirname(scratch);
  if (basename(parent).startsWith(SCRATCH_PREFIX)) chmodSync(parent, statSync(parent).mode | 1);
  return { uid, gid };
}

/** Whether every user can read this file or folder. */
export function isPublic(path: string): boolean {
  const allows = (each: string, bit: number) => (statSync(each).mode & bit) !== 0;
  const isReached = (each: string): boolean =>
    dirname(each) === each || (allows(dirname(each), 0o1) && isReached(dirname(each)));
  return allows(path, 0o4) && isReached(path) && isReached(realpathSync(path));
}

function idOf(name: string, kind: '-u' | '-g'): number {
  try {
    return Number(
      execFileSync('/usr/bin/id', [kind, '--', name], { encoding: 'utf8', stdio: 'pipe' }),
    );
  } catch {
    throw new GraderError('invalid-argument', `runAs: this machine has no user ${name}`);
  }
}
