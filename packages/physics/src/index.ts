export { PhysicsError, type PhysicsErrorCode } from './errors.js';
export { LIMITS } from './limits.js';
export type {
  Body,
  BodyChanges,
  BodyData,
  BodyOptions,
  BoxOptions,
  Collision,
  CollisionListener,
  Disc,
  DiscOptions,
  Filter,
  Motion,
  OverlapOptions,
  SegmentOptions,
  Snapshot,
  SweepHit,
  SweepOptions,
  Wall,
  World,
  WorldOptions,
} from './types.js';
export { createWorld, restoreWorld } from './world.js';
