import type { Sentry } from './sentry.js';

/**
 * What can stand between a submission and the machine.
 * - `node-permissions`: Node's permission model, and a host that refuses the network
 * - `java-allow-list`: only the listed classes and methods of the JDK
 * - `bubblewrap`: Linux namespaces, round either of those
 * - `other-user`: the rights of the user that `runAs` names
 */
export type Wall = 'node-permissions' | 'java-allow-list' | 'bubblewrap' | 'other-user';

/** How to start a program. */
export interface Launch {
  command: string;
  args?: string[];
  /** Whether `command` is a line for the shell. */
  shell?: boolean;
  cwd?: string;
  /** The folder in which it may write. The grader's copies of its files are there too. */
  scratch?: string;
  env?: NodeJS.ProcessEnv;
  user?: { uid: number; gid: number };
  /** Whether it is one of the grader's hosts, which answer `ping` before they load a submission. */
  isHost?: boolean;
  /** Talk on descriptor 3, which leaves stdin empty and stdout free for the program's prints. */
  privateChannel?: boolean;
  /** What confines it. */
  walls?: Wall[];
  sentry?: Sentry;
}
