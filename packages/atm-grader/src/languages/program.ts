import type { Notation } from '@x/atm/contract';
import type { GraderError } from '../process/error.js';
import type { Launch } from '../process/limited-process.js';

/** A submission, ready to be run. */
export interface Program {
  launch: Launch;
  /** A second way to run it, for Java that may depend on a decimal comma. */
  inPolishLocale?: Launch;
  notes: string[];
  /** What its classes are called. */
  classNames?: Notation['classNames'];
  /** Why some of its classes are missing. */
  compileError?: { message: string; place?: string };
  /** What the machine lacks, which may be the cause if the program fails. */
  doubt?: GraderError;
  /** Whether its text takes classes from `@x/atm`. That tells when it cannot even be loaded. */
  importsOurClasses?: boolean;
}
