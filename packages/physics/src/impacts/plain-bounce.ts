import type { Forecast } from '../prediction/forecast.js';
import { collapsing, reflect } from './bounce.js';
import { Detail, Flag, Motion, motionAt } from '../bodies/layout.js';
import { NEARLY_TOUCHING } from '../prediction/plain-discs.js';
import type { Scene } from '../bodies/scene.js';

/** Discs whose squared distance is within this many squared reaches may be sunk in each other. */
const OVERLAPPING = 0.999999;
/** The start of each path, and when the disc last bounced, in case the bounce must be taken back. */
const SAVED = Motion.Since + 2;
const saved = /* @__PURE__ */ new Float64Array(2 * SAVED);

/**
 * The fast path of `collide`, for two free discs in a world of plain discs with no forces. A look for
 * a third body that touches them costs a gas a fifth of its time. So this bounces first, lets the new
 * predictions do the looking, and takes the bounce back in the rare case. Returns the impulse, or 0 if it
 * has changed nothing.
 */
export function bouncePlainly(scene: Scene, forecast: Forecast, disc: number, other: number) {
  const { bodies, pair, forces, now } = scene;
  if (bodies.seenFlags & Flag.Special || scene.curved || forces.maxSpeed < Infinity) return 0;
  if (bodies.is(other, Flag.Fixed) || bodies.detail(disc, Detail.Friction) > 0) return 0;
  if (bodies.detail(disc, Detail.Spin) !== 0 || bodies.detail(other, Detail.Spin) !== 0) return 0;
  const { motion } = bodies;
  const a = motionAt(disc);
  const b = motionAt(other);
  const since = Math.max(motion[a + Motion.Since]!, motion[b + Motion.Since]!);
  const clearA = saveAndAnchor(scene, disc, 0);
  const clearB = saveAndAnchor(scene, other, SAVED);
  pair.dx = motion[a + Motion.X]! - motion[b + Motion.X]!;
  pair.dy = motion[a + Motion.Y]! - motion[b + Motion.Y]!;
  pair.vx = motion[a + Motion.Vx]! - motion[b + Motion.Vx]!;
  pair.vy = motion[a + Motion.Vy]! - motion[b + Motion.Vy]!;
  const reach = motion[a + Motion.Radius]! + motion[b + Motion.Radius]!;
  const radiiASecond = -(pair.dx * pair.vx + pair.dy * pair.vy) / (reach * reach);
  const distance = pair.dx * pair.dx + pair.dy * pair.dy;
  const touching =
    distance < NEARLY_TOUCHING * reach * reach && distance > OVERLAPPING * reach * reach;
  if (clearA && clearB && touching && radiiASecond > 0) {
    const elastic =
      bodies.detail(disc, Detail.Restitution) + bodies.detail(other, Detail.Restitution) === 2;
    const impulse = reflect(
      scene,
      disc,
      other,
      elastic || collapsing(scene, disc, other, radiiASecond),
    );
    bodies.setDetail(disc, Detail.BouncedAt, now);
    bodies.setDetail(other, Detail.BouncedAt, now);
    bodies.closePairs = 0;
    forecast.turnedPlainly(other);
    forecast.turnedPlainly(disc);
    // Each disc finds itself and the other.
    if (bodies.closePairs === 4) {
      scene.spend((now - since) * radiiASecond);
      return impulse;
    }
  }
  restore(scene, disc, 0);
  restore(scene, other, SAVED);
  forecast.turned(other);
  forecast.turned(disc);
  return 0;
}

/** Says whether the disc is clear of the walls. */
function saveAndAnchor({ bodies, walls, now }: Scene, slot: number, into: number): boolean {
  const { motion } = bodies;
  const { lines } = walls;
  const at = motionAt(slot);
  saved[into + Motion.X] = motion[at + Motion.X]!;
  saved[into + Motion.Y] = motion[at + Motion.Y]!;
  saved[into + Motion.Vx] = motion[at + Motion.Vx]!;
  saved[into + Motion.Vy] = motion[at + Motion.Vy]!;
  saved[into + Motion.Since] = motion[at + Motion.Since]!;
  saved[into + SAVED - 1] = bodies.detail(slot, Detail.BouncedAt);
  const elapsed = now - motion[at + Motion.Since]!;
  const x = motion[at + Motion.X]! + motion[at + Motion.Vx]! * elapsed;
  const y = motion[at + Motion.Y]! + motion[at + Motion.Vy]! * elapsed;
  motion[at + Motion.X] = x;
  motion[at + Motion.Y] = y;
  motion[at + Motion.Since] = now;
  const reach = motion[at + Motion.Radius]! * NEARLY_TOUCHING;
  return (
    x - reach > lines[0]! && x + reach < lines[1]! && y - reach > lines[2]! && y + reach < lines[3]!
  );
}

function restore({ bodies }: Scene, slot: number, from: number): void {
  bodies.motion.set(saved.subarray(from, from + SAVED - 1), motionAt(slot));
  bodies.setDetail(slot, Detail.BouncedAt, saved[from + SAVED - 1]!);
}
