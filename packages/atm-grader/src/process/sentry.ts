import { FILLING, needsTrust, type Alarm, type Attempt } from './attempt.js';
import { diskFull, folderBytes } from './disk.js';
import type { GraderError } from './error.js';
import { LIMITS } from './limits.js';

/** How a program's paths relate to the real ones, where it runs on a copy of its files. */
export interface Originals {
  /** The path that a message should show. */
  shown(path: string): string;
  /** Whether the original of a missing file exists, and was kept from the program. */
  isWithheld(path: string): boolean;
}

/** Measuring a scratch folder takes at most one part in this many of the grader's time. */
const REST_FACTOR = 20;

/** Watches over one confined submission, through all its processes. */
export class Sentry {
  /** What its scratch folder may hold, with what the grader put there. */
  readonly maxBytes: number;
  readonly #scratch: string;
  readonly #originals: Originals | undefined;
  #nextLook = 0;

  /** `scratch` is as the submission will first find it. */
  constructor(scratch: string, originals?: Originals) {
    this.#scratch = scratch;
    this.#originals = originals;
    this.maxBytes = folderBytes(scratch) + LIMITS.scratchBytes;
  }

  /** The error to end the submission with, if its scratch folder has passed the limit. */
  look(): GraderError | undefined {
    const start = performance.now();
    if (start < this.#nextLook) return undefined;
    const isOver = this.#isOverLimit();
    this.#nextLook = start + (performance.now() - start) * REST_FACTOR;
    return isOver ? needsTrust(FILLING) : undefined;
  }

  /** The error to end the submission with, if the alarm calls for that. */
  hear(alarm: Alarm): GraderError | undefined {
    if (alarm.alarm === 'disk-full') return this.#isOverLimit() ? needsTrust(FILLING) : diskFull();
    const attempt = Object(alarm.attempt) as Partial<Attempt>;
    const target = `${attempt.target}`;
    if (alarm.alarm === 'missed' && !this.#originals?.isWithheld(target)) return undefined;
    return needsTrust({
      deed: 'use',
      ...attempt,
      target: this.#originals?.shown(target) ?? target,
    });
  }

  #isOverLimit(): boolean {
    return folderBytes(this.#scratch, this.maxBytes) > this.maxBytes;
  }
}
