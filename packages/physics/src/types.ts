/** A side of the world. `top` is at y = 0 and `bottom` at y = height, as on a screen. */
export type Wall = 'left' | 'right' | 'top' | 'bottom';

/** A world, which spans (0, 0) to (width, height), and what acts in it. */
export interface WorldOptions {
  width: number;
  height: number;
  /** From 0 to 1, for the walls and for each body that names none. Default: 1, elastic. */
  restitution?: number;
  /** The restitution of single walls, such as `{ bottom: 0.2 }`. */
  wallRestitution?: Partial<Record<Wall, number>>;
  /** For a view from the side: an acceleration, such as `{ x: 0, y: 10 }`. y grows downwards. */
  gravity?: { x?: number; y?: number };
  /** For a view from above: each disc loses this much speed a second until it stops. Not with gravity. */
  deceleration?: number;
  /** Coulomb's coefficient at a contact, for the walls and for each body that names none. Default: 0. */
  friction?: number;
  /** No disc moves faster than this, unless it is fixed. Default: no limit. */
  maxSpeed?: number;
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

/** What discs, segments and boxes have in common. */
export interface BodyOptions extends Filter {
  /** From 0 to 1. A bounce uses the lesser of the two sides'. Default: the world's. */
  restitution?: number;
  /** From 0 up. A contact uses the lesser of the two sides'. Default: the world's. */
  friction?: number;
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
  /** An obstacle, which no bounce moves. {@link World.set} can drive it. */
  fixed?: boolean;
  /** Flies through the walls. */
  ignoreWalls?: boolean;
}

/** A fixed line segment to add, solid from both sides and at its ends. */
export interface SegmentOptions extends BodyOptions {
  x1: number;
  y1: number;
  x2: number;
  y2: number;
}

/** A fixed box to add, with its sides along the axes. A key that is not listed here is refused. */
export interface BoxOptions extends BodyOptions {
  /** Its centre. */
  x: number;
  y: number;
  width: number;
  height: number;
  /** Drives it from the start. Default: 0. */
  vx?: number;
  /** Default: 0. */
  vy?: number;
}

/** Any body at one moment. `x` and `y` are its centre. */
export type Body =
  | (Disc & { kind: 'disc'; fixed: boolean })
  | (Motion & { kind: 'segment'; x1: number; y1: number; x2: number; y2: number })
  | (Motion & { kind: 'box'; width: number; height: number });

/** A bounce, or the start of a sensor's touch. */
export interface Collision {
  time: number;
  /** A disc that is not fixed: of two such, the one with the lower id. */
  a: number;
  b: number | Wall;
  /** The size of the momentum that changed hands: 0 for a sensor, and only then. */
  impulse: number;
  /** The unit vector from `b` to `a`, at the point of contact. */
  normalX: number;
  normalY: number;
  /** Present if `b` was driven, and has stopped because `a` could not get out of its way. */
  blocked?: boolean;
}

/** Is called just after each collision, with the world stopped at that time. It may change it. */
export type CollisionListener = (collision: Collision) => void;

/** A disc to launch in thought. */
export interface SweepOptions extends Motion, Filter {
  /** 0 casts a ray. */
  radius: number;
  /** A body to leave out, such as the cue ball itself. */
  ignore?: number;
  /** Whether sensors count as targets. Default: false. */
  sensors?: boolean;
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

/** What a snapshot holds of a body beside its options, which are as they were at `since`. */
export interface SavedState {
  id: number;
  /** When its course last changed. */
  since: number;
  /** When it last bounced off a body, or -1. */
  bouncedAt: number;
  /** The earlier bodies whose touch with it has been reported. */
  touching: number[];
  /** When each of those was. */
  touchedAt?: number[];
  /** Where it has stayed, since when and for how many bounces, and its pushes before a crush check. */
  calm?: { x: number; y: number; since: number; bounces: number; freePushes: number };
  /** When its latest quick run of bounces began, and how many it has had. */
  burst?: { since: number; bounces: number };
  /** How many bounces it has had lately with no room beside a box or a paddle. */
  rattles?: number;
  /** Whether it has been driven. */
  steered?: boolean;
  /** Whether it is wedged, and moves straight for a moment. */
  coasting?: boolean;
  /** Whether it rests under gravity. */
  asleep?: boolean;
  /** When its support is next checked. */
  checkAt?: number;
}

/** A disc or a segment in a snapshot. */
export type SavedBody = (DiscOptions | SegmentOptions) & SavedState;

/** A box in a snapshot. */
export type SavedBox = BoxOptions & SavedState;

/** A whole world as plain data, which survives JSON. */
export interface Snapshot extends WorldOptions {
  /** 2 if the world uses something that version 1 cannot hold. */
  version: 1 | 2;
  time: number;
  /** What rounding has left out of `time`. */
  carry: number;
  nextId: number;
  /** Left out if there have been none. */
  collisions?: number;
  bodies: SavedBody[];
  boxes?: SavedBox[];
  /** Collisions of this instant that the listener has not had yet. */
  pending?: Collision[];
  /** Whether the rest of this instant's contacts are taken one by one. */
  pairwise?: boolean;
}

/** Discs between four walls. A call that is refused changes nothing. */
export interface World {
  /** In seconds, from 0. In a listener, the time of the collision. */
  readonly time: number;
  /** How many bounces and touches there have been. */
  readonly collisions: number;
  /** Whether every disc is {@link World.resting}. */
  readonly atRest: boolean;
  /** Adds a disc and returns its id. Ids count up from 0 and are never used again. */
  add(disc: DiscOptions): number;
  /** Adds a fixed line segment and returns its id. */
  addSegment(segment: SegmentOptions): number;
  /** Adds a fixed box and returns its id. */
  addBox(box: BoxOptions): number;
  /** Removes a body. */
  remove(id: number): void;
  /** Whether this body is in the world. */
  has(id: number): boolean;
  /** A copy of the disc as it is now. */
  disc(id: number): Disc;
  /** A copy of a disc, segment or box as it is now. */
  body(id: number): Body;
  /** Whether a body is still, and stays so until something disturbs it. */
  resting(id: number): boolean;
  /**
   * Places a body or sets its velocity. What is left out stays. A box, a segment or a fixed disc is
   * driven: it keeps that velocity, whatever hits it, unless it would crush a disc.
   */
  set(id: number, motion: Partial<Motion>): void;
  /** Changes a disc's radius. Its mass stays. */
  resize(id: number, radius: number): void;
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
   * What a disc launched now would bounce off first, if nothing else collided before, or `null`.
   * It falls or slows as a real one would. Takes time in proportion to the number of bodies.
   */
  sweep(disc: SweepOptions): SweepHit | null;
  /** The whole state, for `restoreWorld`. */
  snapshot(): Snapshot;
}
