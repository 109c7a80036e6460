import type { Forecast } from './forecast.js';
import { collapsing, reflect } from './bounce.js';
import { D, Is, M, motionAt } from './layout.js';
import { NEARLY_TOUCHING } from './plain-discs.js';
import type { Scene } from './scene.js';

/** The start of each path, and when the disc last bounced, in case the bounce must be taken back. */
const SAVED = M.Since + 2;
const saved = /* @__PURE__ */ new Float64Array(2 * SAVED);

/**
 * The fast path of `collide`, for two free discs in a world of plain discs with no forces. A look for
 * a third body that touches them costs a gas a fifth of its time. So this bounces first, lets the new
 * predictions do the looking, and takes the bounce back in the rare case. False means that it has
 * changed nothing.
 */
export function bouncePlainly(scene: Scene, forecast: Forecast, disc: number, other: number) {
  const { bodies, contact, forces, now } = scene;
  if (bodies.seenFlags & Is.Special || forces.curved || forces.maxSpeed < Infinity) return false;
  if (bodies.is(other, Is.Fixed) || bodies.detail(disc, D.Friction) > 0) return false;
  const { motion } = bodies;
  const a = motionAt(disc);
  const b = motionAt(other);
  const since =
    motion[a + M.Since]! > motion[b + M.Since]! ? motion[a + M.Since]! : motion[b + M.Since]!;
  const clearA = saveAndAnchor(scene, disc, 0);
  const clearB = saveAndAnchor(scene, other, SAVED);
  contact.time = now;
  contact.dx = motion[a + M.X]! - motion[b + M.X]!;
  contact.dy = motion[a + M.Y]! - motion[b + M.Y]!;
  contact.vx = motion[a + M.Vx]! - motion[b + M.Vx]!;
  contact.vy = motion[a + M.Vy]! - motion[b + M.Vy]!;
  const reach = motion[a + M.Radius]! + motion[b + M.Radius]!;
  const radiiASecond = -(contact.dx * contact.vx + contact.dy * contact.vy) / (reach * reach);
  const touching =
    contact.dx * contact.dx + contact.dy * contact.dy < NEARLY_TOUCHING * reach * reach;
  if (clearA && clearB && touching && radiiASecond > 0) {
    scene.flight = (now - since) * radiiASecond;
    scene.impulse = 0;
    const elastic = bodies.detail(disc, D.Restitution) + bodies.detail(other, D.Restitution) === 2;
    reflect(scene, disc, other, false, elastic || collapsing(scene, disc, other, radiiASecond));
    bodies.setDetail(disc, D.BouncedAt, now);
    bodies.setDetail(other, D.BouncedAt, now);
    bodies.closePairs = 0;
    forecast.turned(other);
    forecast.turned(disc);
    // Each disc finds itself and the other.
    if (bodies.closePairs === 4) return true;
  }
  restore(scene, disc, 0);
  restore(scene, other, SAVED);
  forecast.turned(other);
  forecast.turned(disc);
  return false;
}

/** Says whether the disc is clear of the walls. */
function saveAndAnchor({ bodies, walls, now }: Scene, slot: number, into: number): boolean {
  const { motion } = bodies;
  const { lines } = walls;
  const at = motionAt(slot);
  saved[into + M.X] = motion[at + M.X]!;
  saved[into + M.Y] = motion[at + M.Y]!;
  saved[into + M.Vx] = motion[at + M.Vx]!;
  saved[into + M.Vy] = motion[at + M.Vy]!;
  saved[into + M.Since] = motion[at + M.Since]!;
  saved[into + SAVED - 1] = bodies.detail(slot, D.BouncedAt);
  const elapsed = now - motion[at + M.Since]!;
  const x = motion[at + M.X]! + motion[at + M.Vx]! * elapsed;
  const y = motion[at + M.Y]! + motion[at + M.Vy]! * elapsed;
  motion[at + M.X] = x;
  motion[at + M.Y] = y;
  motion[at + M.Since] = now;
  const reach = motion[at + M.Radius]! * NEARLY_TOUCHING;
  return (
    x - reach > lines[0]! && x + reach < lines[1]! && y - reach > lines[2]! && y + reach < lines[3]!
  );
}

function restore({ bodies }: Scene, slot: number, from: number): void {
  bodies.motion.set(saved.subarray(from, from + SAVED - 1), motionAt(slot));
  bodies.setDetail(slot, D.BouncedAt, saved[from + SAVED - 1]!);
}
