// One tick of an island, by sequential impulses in substeps, as in Catto's Box2D. The contacts are
// rigid, and overlaps are cleared by moving the discs, so that no spring stores or makes energy.

import { BALL, type Forces, length } from '../bodies/forces.js';
import { Rounding, Tick } from '../tolerances.js';
import type { Effort } from './effort.js';
import type { Island } from './island.js';
import { isSlow } from './scale.js';
import { End, Mover, Row, type Rows, speedOf } from './tables.js';

/** The most passes in clearing overlaps. */
const CLEARINGS = 10;

/** Works out each mover's velocities after so many seconds, and how far it comes. */
export function solveTick(island: Island, seconds: number, effort: Effort): void {
  const { movers, rows } = island;
  const { forces } = island.scene;
  const { substeps, passes, depth } = effort;
  const size = island.slots.length * Mover.Size;
  const step = seconds / substeps;
  start(movers, size, forces, step);
  const enough = Rounding.Gap * lightest(movers, size) * step;
  for (const each of rows) warmStart(movers, each, step, substeps);
  for (let left = substeps; left > 0; left--) {
    if (island.slowed) resist(movers, size, forces.sliding, step);
    accelerate(movers, size);
    if (forces.maxSpeed < Infinity) limit(movers, size, forces.maxSpeed);
    for (let pass = 0; pass < passes; pass++) {
      let change = 0;
      for (const each of rows) change += push(movers, each, step, left);
      if (change <= enough) break;
    }
    move(movers, size, step);
  }
  finish(movers, size, step, seconds);
  for (let pass = 0; pass < CLEARINGS; pass++) {
    let deepest = 0;
    for (const each of rows) deepest = Math.max(deepest, clear(movers, each));
    if (deepest <= depth) break;
  }
}

/** The least weight of a disc. */
function lightest(movers: Float64Array, size: number): number {
  let least = Infinity;
  for (let at: number = Mover.Size; at < size; at += Mover.Size) {
    least = Math.min(least, movers[at + Mover.Pace]! / movers[at + Mover.InverseMass]!);
  }
  return least;
}

/** Each substep begins by repeating the last one's change of velocity. The first repeats gravity. */
function start(movers: Float64Array, size: number, forces: Forces, step: number): void {
  for (let at: number = Mover.Size; at < size; at += Mover.Size) {
    const fall = movers[at + Mover.GravityScale]! * step;
    movers[at + Mover.Vx] = movers[at + Mover.StartVx]!;
    movers[at + Mover.Vy] = movers[at + Mover.StartVy]!;
    movers[at + Mover.Rim] = movers[at + Mover.StartRim]!;
    movers[at + Mover.BaseVx] = movers[at + Mover.StartVx]! - forces.gravityX * fall;
    movers[at + Mover.BaseVy] = movers[at + Mover.StartVy]! - forces.gravityY * fall;
    movers[at + Mover.BaseRim] = movers[at + Mover.StartRim]!;
    movers[at + Mover.RollX] = movers[at + Mover.StartRollX]!;
    movers[at + Mover.RollY] = movers[at + Mover.StartRollY]!;
    movers[at + Mover.Dx] = 0;
    movers[at + Mover.Dy] = 0;
  }
}

/** It also repeats the forces that the contacts had in the last tick. */
function warmStart(movers: Float64Array, rows: Rows, step: number, substeps: number): void {
  const { values, ends, count } = rows;
  for (let index = 0; index < count; index++) {
    const row = index * Row.Size;
    const a = ends[index * End.Size + End.A]!;
    const b = ends[index * End.Size + End.B]!;
    const scale = values[row + Row.PushMass]! * step;
    const push = values[row + Row.LastPush]! * scale;
    const rub = values[row + Row.LastRub]! * scale;
    const brake = values[row + Row.LastBrake]! * scale;
    values[row + Row.Push] = push;
    values[row + Row.Rub] = rub;
    values[row + Row.Brake] = brake;
    values[row + Row.Total] = push * substeps;
    values[row + Row.Bounce] = 0;
    // A contact learns its load one pass at a time. If it let a load of many weights drop through a
    // gap at once, it would overshoot, and the pile would rock for ever.
    values[row + Row.Ease] = Math.min(1, movers[a + Mover.Pace]! / values[row + Row.LastPush]!);
    apply(movers, Mover.BaseVx, a, b, values, row, -push, -rub, -brake);
  }
}

/** Adds a row's impulses to the three velocities that start at a field. */
function apply(
  movers: Float64Array,
  field: Mover,
  a: number,
  b: number,
  values: Float64Array,
  row: number,
  push: number,
  rub: number,
  brake: number,
): void {
  const x = push * values[row + Row.NormalX]! - rub * values[row + Row.NormalY]!;
  const y = push * values[row + Row.NormalY]! + rub * values[row + Row.NormalX]!;
  const turnA = brake * movers[a + Mover.InverseRadius]! - rub;
  const turnB = -brake * movers[b + Mover.InverseRadius]! - rub;
  movers[a + field + Mover.Vx]! += x * movers[a + Mover.InverseMass]!;
  movers[a + field + Mover.Vy]! += y * movers[a + Mover.InverseMass]!;
  movers[a + field + Mover.Rim]! += turnA * movers[a + Mover.InverseInertia]!;
  movers[b + field + Mover.Vx]! -= x * movers[b + Mover.InverseMass]!;
  movers[b + field + Mover.Vy]! -= y * movers[b + Mover.InverseMass]!;
  movers[b + field + Mover.Rim]! += turnB * movers[b + Mover.InverseInertia]!;
}

/** This applies gravity and the last impulses again, with no pass over the rows. */
function accelerate(movers: Float64Array, size: number): void {
  for (let at: number = Mover.Size; at < size; at += Mover.Size) {
    const vx = movers[at + Mover.Vx]!;
    const vy = movers[at + Mover.Vy]!;
    const rim = movers[at + Mover.Rim]!;
    movers[at + Mover.Vx] = vx + (vx - movers[at + Mover.BaseVx]!);
    movers[at + Mover.Vy] = vy + (vy - movers[at + Mover.BaseVy]!);
    movers[at + Mover.Rim] = rim + (rim - movers[at + Mover.BaseRim]!);
    movers[at + Mover.BaseVx] = vx;
    movers[at + Mover.BaseVy] = vy;
    movers[at + Mover.BaseRim] = rim;
  }
}

/** This depends on the velocity, so it goes into the base too, and is not repeated. */
function limit(movers: Float64Array, size: number, maxSpeed: number): void {
  for (let at: number = Mover.Size; at < size; at += Mover.Size) {
    const lost = 1 - maxSpeed / speedOf(movers, at);
    if (lost <= 0 || movers[at + Mover.InverseMass] === 0) continue;
    for (let axis = 0; axis < 2; axis++) {
      movers[at + Mover.BaseVx + axis]! -= lost * movers[at + Mover.Vx + axis]!;
      movers[at + Mover.Vx + axis]! *= 1 - lost;
    }
  }
}

/** Likewise the drag of the cloth. It comes before the contacts, which then never push a stopped ball back. */
function resist(movers: Float64Array, size: number, sliding: number, step: number): void {
  for (let at: number = Mover.Size; at < size; at += Mover.Size) {
    if (movers[at + Mover.InverseMass] === 0) continue;
    let vx = movers[at + Mover.Vx]!;
    let vy = movers[at + Mover.Vy]!;
    let rolling = step;
    if (sliding > 0) {
      const slipX = vx - movers[at + Mover.RollX]!;
      const slipY = vy - movers[at + Mover.RollY]!;
      const needed = length(slipX, slipY) / ((1 + BALL) * sliding);
      const share = Math.min(1, step / needed) / (1 + BALL);
      vx -= share * slipX;
      vy -= share * slipY;
      movers[at + Mover.RollX]! += BALL * share * slipX;
      movers[at + Mover.RollY]! += BALL * share * slipY;
      rolling = Math.max(0, step - needed);
    }
    const deceleration = movers[at + Mover.Deceleration]!;
    const speed = length(vx, vy);
    const left = Math.max(0, speed - deceleration * rolling);
    const kept = speed > 0 ? left / speed : 0;
    if (rolling > 0) {
      movers[at + Mover.RollX]! *= kept;
      movers[at + Mover.RollY]! *= kept;
    }
    const most = BALL * deceleration * step;
    const lost = Math.min(Math.max(movers[at + Mover.Rim]!, -most), most);
    movers[at + Mover.BaseVx]! += vx * kept - movers[at + Mover.Vx]!;
    movers[at + Mover.BaseVy]! += vy * kept - movers[at + Mover.Vy]!;
    movers[at + Mover.BaseRim]! -= lost;
    movers[at + Mover.Vx] = vx * kept;
    movers[at + Mover.Vy] = vy * kept;
    movers[at + Mover.Rim]! -= lost;
  }
}

/**
 * One pass: brings each row's impulses to what it needs by itself, and returns the sum of the changes.
 *
 * @param left how many substeps will repeat them, this one included
 */
function push(movers: Float64Array, rows: Rows, step: number, left: number): number {
  const { values, ends, count } = rows;
  const rate = 1 / step;
  let change = 0;
  for (let index = 0; index < count; index++) {
    const row = index * Row.Size;
    const a = ends[index * End.Size + End.A]!;
    const b = ends[index * End.Size + End.B]!;
    const nx = values[row + Row.NormalX]!;
    const ny = values[row + Row.NormalY]!;
    const vx = movers[a + Mover.Vx]! - movers[b + Mover.Vx]!;
    const vy = movers[a + Mover.Vy]! - movers[b + Mover.Vy]!;
    const closing = -(vx * nx + vy * ny);
    // A contact may close as far as its gap.
    const allowed = positive(gapOf(movers, a, b, values, row)) * rate;
    const pushed = values[row + Row.Push]!;
    let excess = closing - allowed * values[row + Row.Ease]!;
    if (pushed === 0) {
      excess = closing - allowed;
      if (excess <= 0) continue;
      if (values[row + Row.Restitution]! > 0 && bounce(movers, a, b, values, row)) continue;
    }
    const total = positive(pushed + excess * values[row + Row.PushMass]!);
    values[row + Row.Push] = total;
    values[row + Row.Total]! += (total - pushed) * left;

    if (values[row + Row.Friction] === 0 && values[row + Row.Resistance] === 0) {
      // A smooth contact needs no more. This saves a pile of them a tenth of its time.
      const x = (total - pushed) * nx;
      const y = (total - pushed) * ny;
      movers[a + Mover.Vx]! += x * movers[a + Mover.InverseMass]!;
      movers[a + Mover.Vy]! += y * movers[a + Mover.InverseMass]!;
      movers[b + Mover.Vx]! -= x * movers[b + Mover.InverseMass]!;
      movers[b + Mover.Vy]! -= y * movers[b + Mover.InverseMass]!;
      change += Math.abs(total - pushed);
      continue;
    }

    const rimA = movers[a + Mover.Rim]!;
    const rimB = movers[b + Mover.Rim]!;
    const rubbed = values[row + Row.Rub]!;
    const grip = values[row + Row.Friction]! * total;
    const slip = vy * nx - vx * ny - rimA - rimB;
    const rub = clamp(rubbed - slip * values[row + Row.RubMass]!, grip) - rubbed;
    values[row + Row.Rub] = rubbed + rub;

    const braked = values[row + Row.Brake]!;
    const spinA =
      (rimA - rub * movers[a + Mover.InverseInertia]!) * movers[a + Mover.InverseRadius]!;
    const spinB =
      (rimB - rub * movers[b + Mover.InverseInertia]!) * movers[b + Mover.InverseRadius]!;
    const wanted = braked - (spinA - spinB) * values[row + Row.BrakeMass]!;
    const brake = clamp(wanted, values[row + Row.Resistance]! * total) - braked;
    values[row + Row.Brake] = braked + brake;

    apply(movers, Mover.Vx, a, b, values, row, total - pushed, rub, brake);
    change += Math.abs(total - pushed) + Math.abs(rub);
  }
  return change;
}

// These have no branch, which a processor could not guess.
const positive = (value: number) => 0.5 * (value + Math.abs(value));
const clamp = (value: number, most: number) =>
  0.5 * (Math.abs(value + most) - Math.abs(value - most));

/** A row's gap, after the moves so far. */
export const gapOf = (
  movers: Float64Array,
  a: number,
  b: number,
  values: Float64Array,
  row: number,
) =>
  values[row + Row.Gap]! +
  (movers[a + Mover.Dx]! - movers[b + Mover.Dx]!) * values[row + Row.NormalX]! +
  (movers[a + Mover.Dy]! - movers[b + Mover.Dy]!) * values[row + Row.NormalY]!;

/** An impact in a crowd, at most one a row and tick. Says whether it was fast enough to be one. */
function bounce(movers: Float64Array, a: number, b: number, values: Float64Array, row: number) {
  const nx = values[row + Row.NormalX]!;
  const ny = values[row + Row.NormalY]!;
  // The velocities before this substep's forces, which are not yet balanced.
  const vx = movers[a + Mover.BaseVx]! - movers[b + Mover.BaseVx]!;
  const vy = movers[a + Mover.BaseVy]! - movers[b + Mover.BaseVy]!;
  const closing = -(vx * nx + vy * ny);
  const rebound = closing * values[row + Row.Restitution]!;
  const radius = values[row + Row.Radius]!;
  const pace = movers[a + Mover.Pace]!;
  if (values[row + Row.Bounce]! > 0 || rebound <= 0 || isSlow(rebound, pace, radius)) return false;
  const push = (closing + rebound) * values[row + Row.PushMass]!;
  const slip = vy * nx - vx * ny - movers[a + Mover.BaseRim]! - movers[b + Mover.BaseRim]!;
  const rub = clamp(-slip * values[row + Row.RubMass]!, values[row + Row.Friction]! * push);
  apply(movers, Mover.Vx, a, b, values, row, push, rub, 0);
  apply(movers, Mover.BaseVx, a, b, values, row, push, rub, 0);
  values[row + Row.Bounce] = push;
  values[row + Row.Total]! += push;
  return true;
}

function move(movers: Float64Array, size: number, step: number): void {
  for (let at: number = Mover.Size; at < size; at += Mover.Size) {
    movers[at + Mover.Dx]! += movers[at + Mover.Vx]! * step;
    movers[at + Mover.Dy]! += movers[at + Mover.Vy]! * step;
  }
}

/**
 * Each substep moved at its final velocity. That is right after a jolt, but under a steady force the
 * mean is, so this takes back half a substep of a gentle change.
 */
function finish(movers: Float64Array, size: number, step: number, seconds: number): void {
  for (let at: number = Mover.Size; at < size; at += Mover.Size) {
    const x = movers[at + Mover.Vx]! - movers[at + Mover.StartVx]!;
    const y = movers[at + Mover.Vy]! - movers[at + Mover.StartVy]!;
    const gentle = 2 * movers[at + Mover.Pace]! * seconds;
    if (x * x + y * y > gentle * gentle) continue;
    movers[at + Mover.Dx]! -= 0.5 * step * x;
    movers[at + Mover.Dy]! -= 0.5 * step * y;
  }
}

/** One pass that moves discs out of each other about their centre of mass. Returns the longest move, in radii. */
function clear(movers: Float64Array, rows: Rows): number {
  const { values, ends, count } = rows;
  let deepest = 0;
  for (let index = 0; index < count; index++) {
    const row = index * Row.Size;
    const a = ends[index * End.Size + End.A]!;
    const b = ends[index * End.Size + End.B]!;
    const radius = values[row + Row.Radius]!;
    const eased = values[row + Row.Gap]! * (1 - Tick.Clearing) + Tick.Clearing * radius;
    const slop = Tick.Slop * (1 - values[row + Row.Ease]!) * radius;
    const depth = Math.min(eased, -slop) - gapOf(movers, a, b, values, row);
    if (depth <= 0) continue;
    const x = depth * values[row + Row.PushMass]! * values[row + Row.NormalX]!;
    const y = depth * values[row + Row.PushMass]! * values[row + Row.NormalY]!;
    movers[a + Mover.Dx]! += x * movers[a + Mover.InverseMass]!;
    movers[a + Mover.Dy]! += y * movers[a + Mover.InverseMass]!;
    movers[b + Mover.Dx]! -= x * movers[b + Mover.InverseMass]!;
    movers[b + Mover.Dy]! -= y * movers[b + Mover.InverseMass]!;
    deepest = Math.max(deepest, depth / radius);
  }
  return deepest;
}
