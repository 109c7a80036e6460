/**
 * What can stand between a submission and the machine.
 * - `node-permissions`: Node's permission model, and a host that refuses the network
 * - `java-allow-list`: only the listed classes and methods of the JDK
 * - `bubblewrap`: Linux namespaces, round either of those
 * - `other-user`: the rights of the user that `runAs` names
 */
export type Wall = 'node-permissions' | 'java-allow-list' | 'bubblewrap' | 'other-user';

/** How far a submission is confined. By default, as far as this machine can. */
export interface Confinement {
  /** Lifts the sandbox, for one's own code that needs files, programs or the network. */
  trust?: boolean;
  /** The system user that submissions run as, such as `nobody`. Only root can ask for it. */
  runAs?: string;
}
