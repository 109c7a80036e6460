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
  /**
   * For balls on cloth: the acceleration with which the cloth drags a ball whose roll differs from its
   * velocity. Discs then have a ball's inertia. Not with gravity. Default: 0, no roll.
   */
  sliding?: number;
  /** Coulomb's coefficient at a contact, for the walls and for each body that names none. Default: 0. */
  friction?: number;
  /**
   * A lasting contact resists rolling with a torque of up to this × its force × the smaller free disc's
   * radius. Default: a tenth of the contact's friction.
   */
  rollingResistance?: number;
  /** Whether friction turns the discs that do not say. Default: true. */
  spins?: boolean;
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

/** A game's own value for a body: anything that JSON can hold. Its type is the game's to know. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any
export type BodyData = any;

/** What discs, segments and boxes have in common. */
export interface BodyOptions extends Filter {
  /** A fixed body with a velocity is driven: it keeps that, whatever hits it. Default: 0. */
  vx?: number;
  /** Default: 0. */
  vy?: number;
  /** From 0 to 1. A bounce uses the lesser of the two sides'. Default: the world's. */
  restitution?: number;
  /** From 0 up. A contact uses the lesser of the two sides'. Default: the world's. */
  friction?: number;
  /** Lets other bodies through, and reports each as it enters. */
  sensor?: boolean;
  /** A sensor reports each as it leaves too, with `leaving: true`, unless one of them is removed. */
  reportsLeaving?: boolean;
  /** It is copied in and out, so change it with {@link World.set}. */
  data?: BodyData;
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
  /** In radians, from x towards y: clockwise on a screen. It counts whole turns too. */
  angle: number;
  /** In radians a second. On cloth, this is side spin. */
  spin: number;
  /** With `sliding`: the velocity at which the ball's turning would roll it. Otherwise 0. */
  rollX: number;
  rollY: number;
}

/** A disc to add. */
export interface DiscOptions extends BodyOptions {
  x: number;
  y: number;
  radius: number;
  /** Default: the disc's area. */
  mass?: number;
  /** Default: 0. */
  angle?: number;
  /** A fixed disc keeps it, as a driven wheel. Default: 0. */
  spin?: number;
  /** If false, nothing turns it. Default: the world's. */
  spins?: boolean;
  /** Needs a world with `sliding`. Default: 0. */
  rollX?: number;
  /** Default: 0. */
  rollY?: number;
  /** Not for a disc that gravity pulls. Default: the world's. */
  deceleration?: number;
  /** Multiplies gravity for this disc. Default: 1. */
  gravityScale?: number;
  /** An obstacle, which no bounce moves. */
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

/** A fixed box to add, with its sides along the axes. */
export interface BoxOptions extends BodyOptions {
  /** Its centre. */
  x: number;
  y: number;
  width: number;
  height: number;
}

/** What {@link World.set} takes: the options that the body was added with, apart from its shape. */
export type BodyChanges = Partial<Omit<DiscOptions, 'radius'>>;

/** Any body at one moment, with all its options, so it can be added again. `x` and `y` are its centre. */
export type Body = Motion &
  (
    | ({ kind: 'disc' } & Required<DiscOptions>)
    | ({ kind: 'segment' } & Required<SegmentOptions>)
    | ({ kind: 'box' } & Required<BoxOptions>)
  );

/** A bounce, the start of a lasting contact, or the start or end of a visit to a sensor. */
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
  /** Present if the two have parted, and one is a sensor with `reportsLeaving`. */
  leaving?: boolean;
}

/** Is called just after each collision, with the world stopped at that time. It may change it. */
export type CollisionListener = (collision: Collision) => void;

/** A disc to launch in thought. */
export interface SweepOptions extends DiscOptions {
  /** 0 casts a ray. */
  radius: number;
  /**
   * A body to leave out, such as the cue ball itself. If it is a free disc of this centre and radius,
   * its own deceleration, gravity scale, group, mask and `ignoreWalls` are the defaults.
   */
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
  /** The unit vector from the target to that centre. */
  normalX: number;
  normalY: number;
}

/** A disc to place in thought. Groups count only if `group` or `mask` is given. */
export interface OverlapOptions extends Filter {
  x: number;
  y: number;
  /** 0 finds what lies under a point. */
  radius: number;
  /** A body to leave out. */
  ignore?: number;
  /** Whether sensors count. Default: true. */
  sensors?: boolean;
}

/** A whole world as plain data, which survives JSON. Its other fields are for `restoreWorld` alone. */
export interface Snapshot {
  /** Later releases open every earlier version. */
  version: number;
  time: number;
}

/** Discs between four walls. A call that is refused changes nothing. */
export interface World {
  /** In seconds, from 0. In a listener, the time of the collision. */
  readonly time: number;
  /** How many collisions there have been. */
  readonly collisions: number;
  /** Whether every body is {@link World.resting}. */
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
  /** The walls and the ids of the solid bodies that it touches now. For a sensor, those that are in it. */
  contacts(id: number): (number | Wall)[];
  /** The ids of the bodies that such a disc would overlap. Takes time in proportion to all bodies. */
  overlapping(disc: OverlapOptions): number[];
  /** Whether a body neither moves nor spins, and stays so until something disturbs it. */
  resting(id: number): boolean;
  /**
   * Changes a body. What is left out stays, but a disc that becomes fixed stops unless it is given a
   * velocity. A driven body keeps its velocity, whatever hits it, unless it would crush a disc.
   */
  set(id: number, changes: BodyChanges): void;
  /** Changes a disc's radius. Its mass stays. */
  resize(id: number, radius: number): void;
  /** Gives a disc an impulse: its velocity changes by the impulse over its mass. */
  push(id: number, impulseX: number, impulseY: number): void;
  /** Lets discs through a wall. They fly on outside. */
  openWall(wall: Wall): void;
  /** Closes a wall. Discs that are past it turn back. Refused if one would no longer fit. */
  closeWall(wall: Wall): void;
  /** Moves time on by so many seconds. */
  advance(seconds: number, listener?: CollisionListener): void;
  /** Moves time on to `time`, collisions at that very moment included. */
  advanceTo(time: number, listener?: CollisionListener): void;
  /** The ids of the discs, in the order they were added. */
  ids(): number[];
  /** The ids of all bodies, segments and boxes too, in that order. */
  bodies(): number[];
  /** x and y of each disc, in the order of {@link World.ids}, in a new array. */
  positions(): Float64Array;
  /** The same, written into the start of `into`, with no allocation. */
  positions<T extends Float32Array | Float64Array>(into: T): T;
  /**
   * What a disc launched now would bounce off first, if nothing else collided before, or `null`.
   * It falls, curves or slows as a real one would, and a disc that leans on something is taken to go
   * straight on. Takes time in proportion to the number of bodies.
   */
  sweep(disc: SweepOptions): SweepHit | null;
  /** The whole state, for `restoreWorld`. */
  snapshot(): Snapshot;
  /** A world of its own that goes on with the same bits. */
  clone(): World;
}
