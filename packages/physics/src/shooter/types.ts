import type { Motion, Snapshot } from '../types.js';

/** A ball or the bullet, at one moment. No other in the same game has its id. */
export interface Ball extends Motion {
  id: number;
  kind: 'ball' | 'bullet';
  radius: number;
}

/** A press of the trigger. */
export interface Shot {
  /** Seconds since Start, rounded to a millisecond. */
  time: number;
  /** Whole degrees from straight up; positive is to the right. Default: 0. */
  angle?: number;
}

/** What a game is made from. */
export interface GameOptions {
  /** A whole number from 0 to 2^32 − 1. */
  seed: number;
  /** The cannon can turn. */
  aiming?: boolean;
  /** Balls bounce off each other. */
  bouncing?: boolean;
  /** Makes the game a replay: it fires these shots itself, and ignores `fire` and `aim`. */
  script?: readonly Shot[];
}

/** A game at one moment, as plain data. */
export interface Game {
  readonly seed: number;
  readonly aiming: boolean;
  readonly bouncing: boolean;
  readonly phase: 'ready' | 'playing' | 'time-up' | 'cleared';
  /** What the help line asks for. */
  readonly help: 'start' | 'fire' | 'none';
  readonly score: number;
  readonly hits: number;
  /** Seconds since Start. */
  readonly time: number;
  /** What the counter shows. */
  readonly secondsLeft: number;
  /** The cannon's, in degrees. */
  readonly angle: number;
  readonly balls: readonly Ball[];
  readonly bullet: Ball | null;
  /** The shots fired so far. */
  readonly shots: readonly Required<Shot>[];
  /** The shots that a replay will fire, from its start, or `null`. */
  readonly script: readonly Required<Shot>[] | null;
  /** What `step` needs to go on, while the game is being played. Its shape is not promised. */
  readonly engine: Engine | null;
}

export interface Engine {
  readonly world: Snapshot;
  readonly random: readonly number[];
  /** The sum of all ticks, not rounded. */
  readonly elapsed: number;
  /** How many of the script's shots have been tried. */
  readonly cue: number;
}

/** What can be done to a game. One that is not allowed now changes nothing. */
export type Action =
  | { type: 'start' }
  | { type: 'tick'; seconds: number }
  | { type: 'aim'; angle: number }
  | { type: 'fire' }
  | { type: 'quit' };

/**
 * What happened during a step. Its balls are as they were at its `time`. A miss has the time at
 * which it was noticed.
 */
export type GameEvent = { time: number } & (
  | { type: 'started'; ball: Ball }
  | { type: 'fired'; bullet: Ball }
  | { type: 'hit'; ball: Ball; points: number; halves: Ball[] }
  | { type: 'missed' }
  | { type: 'bounced'; balls: [Ball, Ball] }
  | { type: 'ended'; reason: 'time-up' | 'cleared' | 'quit' }
);

/** The game after an action, and what happened on the way. */
export interface StepResult {
  state: Game;
  events: GameEvent[];
}
