import { GraderError } from './error.js';
import { LIMITS, MB } from './limits.js';

const DEEDS = {
  read: 'read',
  write: 'change',
  import: 'import',
  use: 'use',
  connect: 'use the network, through',
  start: 'start a program or thread, through',
  fill: `write more than ${LIMITS.scratchBytes / MB} MB to`,
};

/** Something that a submission tried, and that a wall stops. */
export interface Attempt {
  deed: keyof typeof DEEDS;
  /** A path, or the name of a function. */
  target: string;
  /** Such as `Atm.java:7`. */
  place?: string;
}

/** What a confined program tells the grader unasked, on a line of its own. */
export type Alarm =
  | { alarm: 'stopped'; attempt: Attempt }
  /** A file was not there. Only the grader can tell whether that is because it was kept back. */
  | { alarm: 'missed'; attempt: Attempt }
  | { alarm: 'disk-full' };

/** Passing the limit on the scratch folder. */
export const FILLING: Attempt = { deed: 'fill', target: 'its scratch folder' };

/** The error for a submission that a wall has stopped. */
export function needsTrust({ deed, target, place }: Attempt): GraderError {
  return new GraderError(
    'needs-trust',
    `the sandbox stopped it: ${place ?? 'the code'} tried to ${DEEDS[deed]} ${target}. ` +
      'For code that you trust, --trust lifts the sandbox.',
    place,
  );
}
