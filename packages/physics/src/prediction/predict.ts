// When two things first touch, or Infinity. A prediction starts from their last change of course and
// never from the present, so it does not matter when it is asked.

import { length } from '../bodies/forces.js';
import { Detail, Flag, Motion, motionAt, Side } from '../bodies/layout.js';
import type { Pair } from '../bodies/pair.js';
import type { Scene } from '../bodies/scene.js';
import { axisOf, inwardsOf } from '../bodies/walls.js';
import { Lasting, Rounding } from '../tolerances.js';
import { waitOnCurve } from './curved-times.js';
import { waitToLeave } from './leaving.js';
import { timeOnLine, timeToLine } from './roots.js';

/** For a disc that is in a sensor, this is when it leaves. */
export function predictBody(scene: Scene, disc: number, other: number): number {
  const { bodies } = scene;
  const since = Math.max(bodies.since(disc), bodies.since(other));
  const end = Math.min(bodies.detail(disc, Detail.Until), bodies.detail(other, Detail.Until));
  const time = bodies.eitherIs(disc, other, Flag.Sensor)
    ? predictVisit(scene, disc, other, since, end)
    : predictImpact(scene, disc, other, since, end);
  return time > end ? Infinity : time;
}

function predictImpact(scene: Scene, disc: number, other: number, since: number, end: number) {
  const pair = scene.pair.measure(disc, other, since);
  if (pair.within(1 - Rounding.Gap)) {
    if (staysSunk(scene, disc, other, pair.measureGap(disc, other, since))) return since;
  }
  const time = since + waitToTouch(pair, other, end - since);
  if (time !== since || willBounce(pair.measureGap(disc, other, since), other)) return time;
  const fall = Math.sqrt(pair.reach / length(pair.ax, pair.ay));
  return since + (Rounding.SecondLook * fall + since * Number.EPSILON);
}

function predictVisit(scene: Scene, disc: number, other: number, since: number, end: number) {
  const visit = scene.visit(disc, other);
  const start = visit ? Math.max(since, visit.time) : since;
  const pair = scene.pair.measure(disc, other, start);
  if (visit?.inside) {
    const reported = scene.bodies.eitherIs(disc, other, Flag.ReportsLeaving);
    return start + waitToLeave(pair, other, end - start, reported);
  }
  // A disc that has just left is at the edge, so only a new course can take it straight back in.
  const left = visit !== undefined && visit.time > since;
  if (!left && pair.within(visit ? 1 - Rounding.Gap : 1)) return start;
  const time = start + waitToTouch(pair, other, end - start);
  return left && time === start ? Infinity : time;
}

/** Whether a pair, after `measureGap`, overlaps and parts too slowly to get clear by itself. */
export function staysSunk(scene: Scene, disc: number, other: number, pair: Pair): boolean {
  const depth = -pair.gap;
  if (depth <= Rounding.Gap * pair.reach) return false;
  const parting = -pair.closingSpeed();
  const pull = scene.pullBetween(disc, other);
  return parting * Lasting.Patience < depth || parting * parting < 2 * pull * depth;
}

/** Whether a pair in contact is nearing or pressed together. If not, a bounce would change nothing. */
function willBounce(pair: Pair, other: number): boolean {
  return pair.approaching() || pressingOf(pair, other) > Rounding.Share * length(pair.ax, pair.ay);
}

/** After `measureGap`: the acceleration with which the gap closes. */
export function pressingOf(pair: Pair, other: number): number {
  const { vx, vy, ax, ay, normalX, normalY, reach } = pair;
  const pressing = -(ax * normalX + ay * normalY);
  if (other < 0 || touchesFace(pair, other)) return pressing;
  // A disc that slides past something round is carried away from it.
  const closing = pair.closingSpeed();
  return pressing - (vx * vx + vy * vy - closing * closing) / reach;
}

/** Whether the measured disc is at a flat side of a body, and not at a corner or another disc. */
function touchesFace({ bodies, normalX, normalY }: Pair, other: number): boolean {
  if (bodies.is(other, Flag.Box)) return normalX * normalY === 0;
  const ex = bodies.detail(other, Detail.X2) - bodies.detail(other, Detail.X1);
  const ey = bodies.detail(other, Detail.Y2) - bodies.detail(other, Detail.Y1);
  // A disc has no length, and so no face.
  return Math.abs(ex * normalX + ey * normalY) < Rounding.Share * length(ex, ey);
}

/** How long after it was measured a pair first touches. No answer beyond the horizon is needed. */
function waitToTouch(pair: Pair, other: number, horizon: number): number {
  const { bodies, ax, ay } = pair;
  const at = motionAt(other);
  const theirs =
    Math.abs(bodies.motion[at + Motion.Ax]!) + Math.abs(bodies.motion[at + Motion.Ay]!);
  if (Math.abs(ax) + Math.abs(ay) > Rounding.Share * theirs) {
    return waitOnCurve(pair, other, horizon);
  }
  pair.ax = 0;
  pair.ay = 0;
  // Both shapes are convex, so on straight paths they touch only once, and only while nearing.
  if (!pair.approaching()) return Infinity;
  if (!bodies.is(other, Flag.Edged))
    return timeOnLine(pair.dx, pair.dy, pair.vx, pair.vy, pair.reach);
  if (pair.within(1)) return 0;
  return bodies.is(other, Flag.Box)
    ? waitOnCurve(pair, other, Infinity)
    : waitForSegment(pair, other);
}

/** When a disc reaches a wall. One that is in the wall already gets there at once. */
export function predictWall(scene: Scene, disc: number, side: number): number {
  const { bodies, walls } = scene;
  const { motion } = bodies;
  const at = motionAt(disc);
  const axis = axisOf(side);
  const inwards = inwardsOf(side);
  const radius = motion[at + Motion.Radius]!;
  const since = motion[at + Motion.Since]!;
  const gap = inwards * (motion[at + axis]! - (walls.lines[side - Side.Left]! + inwards * radius));
  if (gap === Infinity) return gap;
  const sunk = gap < -Rounding.Gap * radius;
  if (sunk && staysSunk(scene, disc, side, scene.pair.measureGap(disc, side, since))) return since;
  const speed = inwards * motion[at + Motion.Vx + axis]!;
  const acceleration = inwards * motion[at + Motion.Ax + axis]!;
  const time = since + timeToLine(gap, speed, acceleration);
  return time > bodies.detail(disc, Detail.Until) ? Infinity : time;
}

function waitForSegment(pair: Pair, segment: number): number {
  const { bodies, px, py, vx, vy, reach } = pair;
  const ex = bodies.detail(segment, Detail.X2) - bodies.detail(segment, Detail.X1);
  const ey = bodies.detail(segment, Detail.Y2) - bodies.detail(segment, Detail.Y1);

  // Distances across the segment's line are scaled by its length.
  const across = ex * py - ey * px;
  const drift = ex * vy - ey * vx;
  const gap = reach * Math.sqrt(ex * ex + ey * ey);
  const toLine = ((across > 0 ? gap : -gap) - across) / drift;
  // Where the disc meets the line, or is now if it is on it, tells which part it can hit first.
  const wait = across * across > gap * gap ? toLine : 0;
  const along = ((px + vx * wait) * ex + (py + vy * wait) * ey) / (ex * ex + ey * ey);
  if (along > 0 && along < 1) return wait;
  const far = +(along >= 1);
  return timeOnLine(px - far * ex, py - far * ey, vx, vy, reach);
}
