import type { Choices } from './choices.js';

/** A teacher's version of the exercise. `{ version: 1 }` is the usual one. */
export interface Assignment {
  /** The version of this format. */
  version: 1;
  /** The digits in a PIN, from 3 to 12; by default 4. A new card's PIN is that many zeros. */
  pinLength?: number;
  /** How far below zero a withdrawal or transfer may take a balance, in złoty; by default 0. */
  overdraft?: number;
  /** The most that the ATM pays out in one withdrawal, in złoty; by default there is no limit. */
  maxWithdrawal?: number;
  /** After this many wrong PINs in a row a card refuses the right one too, and not before. */
  lockAfter?: number;
  /** Settles open choices. Their other options become faults. */
  choices?: Partial<Choices>;
  /** Rules that are not judged. `*` stands for any text. */
  off?: readonly string[];
  /** Multiplies what rules weigh in the mark. `*` stands for any text. An edge rule named in full counts. */
  weights?: Readonly<Record<string, number>>;
  /** What a mark of 1 is worth. */
  points?: number;
  /** For the grader: the teacher's own tests, as a path from the assignment file's folder. */
  tests?: string;
  /** For the grader: the share of the mark that the student's own tests earn; by default 0. */
  testShare?: number;
  /** For the grader: the tests' score that earns all of `testShare`; by default 0.8. */
  testTarget?: number;
  /**
   * For the grader: what it costs, once, for Java code to have public methods or fields outside the
   * interfaces, or a changed signature; by default 0.
   */
  extraPublic?: number;
}
