import type { Ball } from '@x/physics/shooter';

/** A thread answers with positions this many times a second. */
export const SAMPLES_A_SECOND = 240;

/** Asks a thread for the next stretch of its ball's flight. */
export interface FlightRequest {
  /** Counts the ball's changes of course, so that an answer about an old one can be told. */
  course: number;
  /** The ball at the start of the course. Only the first request of a course has it. */
  ball?: Ball;
  samples: number;
}

export interface FlightReply {
  course: number;
  /** x and y of each sample, going on from the last reply of this course. */
  positions: Float32Array;
}
