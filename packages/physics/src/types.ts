/** A side of the box. `top` is at y = 0 and `bottom` at y = height, as on a screen. */
export type Wall = 'left' | 'right' | 'top' | 'bottom';

/** The box, which spans (0, 0) to (width, height). */
export interface WorldOptions {
  width: number;
  height: number;
  /** From 0 to 1, for the walls and for each body that names none. Default: 1, elastic. */
  restitution?: number;
  /** The walls that start open. */
  open?: readonly Wall[];
  /**
   * How many bounces with no room to move one call may take before it throws `jammed`. Bounces with
   * room count far less. Default: a million, and 200 more for each body.
   */
  eventBudget?: number;
}

/** Who meets whom: two bodies meet if each one's `group` shares a bit with the other's `mask`. */
export interface Filter {
  /** The groups that it is in, a bit each. Default: 1. */
  group?: number;
  /** The groups that it meets. Default: all. */
  mask?: number;
}

/** What discs and segments have in common. */
export interface BodyOptions extends Filter {
  /** From 0 to 1. A bounce uses the lesser of the two sides'. Default: the world's. */
  restitution?: number;
  /** Reports the start of each touch with another body, and lets it through. */
  sensor?: boolean;
}

/** A position and a velocity, in units a second. */
export interface Motion {
  x: number;
  y: number;
  vx: number;
  vy: number;
}

/** A disc at one moment. */
export interface Disc extends Motion {
  radius: number;
  mass: number;
}

/** A disc to add. */
export interface DiscOptions extends BodyOptions {
  x: number;
  y: number;
  /** Default: 0. */
  vx?: number;
  /** Default: 0. */
  vy?: number;
  radius: number;
  /** Default: the disc's area. */
  mass?: number;
  /** An obstacle, which no bounce moves. */
  fixed?: boolean;
  /** Flies through the walls of the box. */
  ignoreWalls?: boolean;
}

/** A fixed line segment to add, solid from both sides and at its ends. */
export interface SegmentOptions extends BodyOptions {
  x1: number;
  y1: number;
  x2: number;
  y2: number;
}

/** A bounce, or the start of a sensor's touch. */
export interface Collision {
  time: number;
  /** A disc that is not fixed: of two such, the one with the lower id. */
  a: number;
  b: number | Wall;
  /** The size of the momentum that changed hands: 0 for a sensor, and only then. */
  impulse: number;
}

/** Is called just after each collision, with the world stopped at that time. It may change it. */
export type CollisionListener = (collision: Collision) => void;

/** A disc to launch in thought. */
export interface SweepOptions extends Motion, Filter {
  /** 0 casts a ray. */
  radius: number;
  /** A body to leave out, such as the cue ball itself. */
  ignore?: number;
}

/** The first thing in the way of a swept disc. */
export interface SweepHit {
  /** The world's time at the touch. */
  time: number;
  target: number | Wall;
  /** The centre of the swept disc at the touch. */
  x: number;
  y: number;
}

/** A body in a snapshot: as it was at `since`, when its course last changed. */
export type SavedBody = (DiscOptions | SegmentOptions) & {
  id: number;
  since: number;
  /** When it last bounced off a body, or -1. */
  bouncedAt: number;
  /** The earlier bodies whose touch with it has been reported. */
  touching: number[];
};

/** A whole world as plain data, which survives JSON. */
export interface Snapshot extends WorldOptions {
  version: 1;
  time: number;
  /** What rounding has left out of `time`. */
  carry: number;
  nextId: number;
  bodies: SavedBody[];
}

/** A box of discs. A call that is refused changes nothing. */
export interface World {
  /** In seconds, from 0. In a listener, the time of the collision. */
  readonly time: number;
  /** How many bounces and touches this object has worked out. */
  readonly collisions: number;
  /** Adds a disc and returns its id. Ids count up from 0 and are never used again. */
  add(disc: DiscOptions): number;
  /** Adds a fixed line segment and returns its id. */
  addSegment(segment: SegmentOptions): number;
  /** Removes a disc or a segment. */
  remove(id: number): void;
  /** Whether this disc or segment is in the world. */
  has(id: number): boolean;
  /** A copy of the disc as it is now. */
  disc(id: number): Disc;
  /** Places a disc or sets its velocity. What is left out stays. */
  set(id: number, motion: Partial<Motion>): void;
  /** Gives a disc an impulse: its velocity changes by the impulse over its mass. */
  push(id: number, impulseX: number, impulseY: number): void;
  /** Lets discs through a wall. They fly on outside. */
  openWall(wall: Wall): void;
  /** Closes a wall. Discs that are past it turn back. */
  closeWall(wall: Wall): void;
  /** Moves time on by so many seconds. */
  advance(seconds: number, listener?: CollisionListener): void;
  /** Moves time on to `time`, collisions at that very moment included. */
  advanceTo(time: number, listener?: CollisionListener): void;
  /** The ids of the discs, in the order they were added. */
  ids(): number[];
  /** x and y of each disc, in the order of {@link World.ids}, in a new array. */
  positions(): Float64Array;
  /** The same, written into the start of `into`, with no allocation. */
  positions<T extends Float32Array | Float64Array>(into: T): T;
  /**
   * What a disc launched now would bounce off first, if every other disc kept its velocity, or
   * `null`. Takes time in proportion to the number of bodies.
   */
  sweep(disc: SweepOptions): SweepHit | null;
  /** The whole state, for `restoreWorld`. */
  snapshot(): Snapshot;
}
