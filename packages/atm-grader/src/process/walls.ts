import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { inBubblewrap, type Runtime } from './bubblewrap.js';
import type { Launch } from './launch.js';
import { handOver } from './other-user.js';

export type { Wall } from './launch.js';

/** How far a submission is confined. By default, as far as this machine can. */
export interface Confinement {
  /** Lifts the sandbox, for one's own code that needs files, programs or the network. */
  trust?: boolean;
  /** The system user that submissions run as, such as `nobody`. Only root can ask for it. */
  runAs?: string;
}

/** A confinement, with what decides which files are a submission's own. */
export interface Bounds extends Confinement {
  /** Whether it is the one target of a run, which may import from the folders around it. */
  isAlone?: boolean;
  /** The path of the teacher's tests, which are never its own. */
  teacherTests?: string;
}

/** What a confined program needs of the disk. */
export interface Needs {
  runtime: Runtime;
  /** The grader's hosts, and libraries. */
  reads: string[];
  scratch: string;
}

/** What a runtime needs to start, and to read the clock and text as it does outside. */
const VARIABLES = ['LANG', 'LC_ALL', 'TZ', 'LD_LIBRARY_PATH', 'SystemRoot'];
const FOLDER_VARIABLES = ['HOME', 'USERPROFILE', 'TMPDIR', 'TEMP', 'TMP'];

/** Puts the walls that every language shares round a launch that has its language's own. */
export async function confine(
  inner: Launch,
  needs: Needs,
  { runAs }: Confinement,
): Promise<Launch> {
  const { runtime, reads, scratch } = needs;
  const temporary = join(scratch, '.tmp');
  mkdirSync(temporary, { recursive: true });
  const launch: Launch = {
    ...inner,
    env: {
      ...Object.fromEntries(
        VARIABLES.map((name) => [name, inner.env?.[name] ?? process.env[name]]),
      ),
      ...Object.fromEntries(FOLDER_VARIABLES.map((name) => [name, temporary])),
    },
    user: runAs === undefined ? undefined : handOver(scratch, runAs),
  };
  const wrapped = await inBubblewrap(launch, runtime, reads, scratch);
  const walls = [...(inner.walls ?? [])];
  if (wrapped) walls.push('bubblewrap');
  if (launch.user) walls.push('other-user');
  return { ...(wrapped ?? launch), walls };
}
