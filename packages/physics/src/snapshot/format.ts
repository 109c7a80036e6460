// Version 3 of the snapshot. Callers are promised only that it is plain data.

import { Detail } from '../bodies/layout.js';
import type { Body, Collision, Snapshot, Wall, WorldOptions } from '../types.js';

export const VERSION = 3;

/** A body as it was at `since`, and what it remembers. */
export type SavedBody = Body & {
  id: number;
  /** When its course last changed. */
  since: number;
  /** When it last bounced off a body, or -1. */
  bouncedAt: number;
  /** How many bounces it has had lately with no room, and when the last one was. */
  rattles?: number;
  rattledAt?: number;
  /** Whether it has been driven. */
  steered?: boolean;
  asleep?: boolean;
  crowded?: boolean;
  /** The last tick's plan for a leaning disc. */
  leaning?: Record<keyof typeof LEANING | 'until' | 'calmSince' | 'pathVx' | 'pathVy', number>;
};

/** The details that a leaning disc will have at its next tick. */
export const LEANING = {
  vx: Detail.EndVx,
  vy: Detail.EndVy,
  spin: Detail.EndSpin,
  rollX: Detail.EndRollX,
  rollY: Detail.EndRollY,
};

export interface SavedContact {
  a: number;
  b: number | Wall;
  load: number;
  friction: number;
  rolling: number;
  peak: number;
  keptUntil: number;
  reportedAt: number;
  owed: number;
}

export interface SavedVisit {
  a: number;
  b: number;
  inside: boolean;
  time: number;
}

export interface SavedWorld extends Snapshot, WorldOptions {
  /** What rounding has left out of `time`. */
  carry: number;
  nextId: number;
  collisions: number;
  bodies: SavedBody[];
  contacts: SavedContact[];
  visits: SavedVisit[];
  /** Collisions of this instant that the listener has not had yet. */
  pending: Collision[];
  /** Whether the rest of this instant's contacts are taken one by one. */
  pairwise: boolean;
}
