import { spawn } from 'node:child_process';

/**
 * Has a shell run `script`, with `argument` as `$1`, if this process dies with no chance to clear
 * up, as by `kill -9`. The shell waits for the end of a pipe that only this process holds.
 * Windows needs none: it ends a process's children with it.
 * @returns a function that calls it off
 */
export function afterSuddenDeath(script: string, argument: string): () => void {
  if (process.platform === 'win32') return () => undefined;
  const shell = spawn('/bin/sh', ['-c', `read -r line; ${script}`, 'quartet-lifeline', argument], {
    cwd: '/',
    // In a group of its own, it outlives a signal to ours.
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  // A machine with no shell can still grade.
  shell.on('error', () => undefined);
  return () => void shell.kill('SIGKILL');
}

/**
 * Arguments for `/bin/sh` that run a command line once a first line of input has come, and else
 * never. Sent after its lifeline is made, that line leaves no moment in which it could be orphaned.
 * The grader's hosts need none: until their first request they only wait for it, or for its end.
 */
export const heldBack = (line: string): string[] => [
  '-c',
  'read -r go && exec "$0" -c "$1"',
  '/bin/sh',
  line,
];
