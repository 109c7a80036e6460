import type { Forecast } from './forecast.js';
import { length } from './forces.js';
import { Link, type Mover } from './impulses.js';
import { D, Is, M } from './layout.js';
import { neighbours } from './neighbours.js';
import { limitSpeed, setVelocity, velocity } from './path.js';
import type { Scene } from './scene.js';

/** A cluster is followed through at most this many discs. */
export const MOST_DISCS = 1024;

/** A body or a wall, with a velocity to work on. */
export interface Member extends Mover {
  slot: number;
  startX: number;
  startY: number;
}

/** A contact. Its `a` is a disc that is not fixed. */
export type Touch = Link & { a: Member; b: Member };

/** Discs that touch one another, and what they touch. Masses are in units of the first disc's. */
export interface Cluster {
  discs: Member[];
  obstacles: Member[];
  /** In order of slots, walls first. */
  touches: Touch[];
  /** The discs whose other contacts have not been looked for. */
  fringe: Member[];
  unitMass: number;
}

interface Reach {
  /** The widest gap that counts as a contact. */
  radii: number;
  /** Whether an overlap deeper than that counts too. */
  overlaps: boolean;
  mostDiscs: number;
  /** The flags that make a body an obstacle. */
  immovable?: number;
}

/** Follows contacts outwards from a disc. */
export function gatherCluster(
  scene: Scene,
  forecast: Forecast,
  first: number,
  { radii, overlaps, mostDiscs, immovable = Is.Fixed }: Reach,
): Cluster {
  const { bodies, now } = scene;
  const unitMass = bodies.detail(first, D.Mass);
  const members = new Map<number, Member>();
  const discs: Member[] = [];
  const obstacles: Member[] = [];
  const touches: Touch[] = [];
  const followed = new Set<number>();

  function memberFor(slot: number): Member {
    let member = members.get(slot);
    if (member) return member;
    const free = slot === first || (slot >= 0 && !bodies.is(slot, immovable));
    const vx = slot < 0 ? 0 : velocity(bodies.motion, slot, M.X, now);
    const vy = slot < 0 ? 0 : velocity(bodies.motion, slot, M.Y, now);
    const inverseMass = free ? unitMass / bodies.detail(slot, D.Mass) : 0;
    member = { slot, inverseMass, vx, vy, startX: vx, startY: vy, trialX: 0, trialY: 0 };
    members.set(slot, member);
    (free ? discs : obstacles).push(member);
    return member;
  }

  memberFor(first);
  while (followed.size < Math.min(discs.length, mostDiscs)) {
    const disc = discs[followed.size]!;
    followed.add(disc.slot);
    for (const other of neighbours(scene, forecast, disc.slot, radii)) {
      if (followed.has(other)) continue;
      const { gap, normalX, normalY } = scene.measureNow(disc.slot, other);
      if (!overlaps && gap < -radii * scene.contactRadius(disc.slot, other)) continue;
      touches.push(new Link(disc, memberFor(other), normalX, normalY) as Touch);
    }
  }
  const low = ({ a, b }: Touch) => Math.min(a.slot, b.slot);
  const high = ({ a, b }: Touch) => Math.max(a.slot, b.slot);
  touches.sort((p, q) => low(p) - low(q) || high(p) - high(q));
  return { discs, obstacles, touches, fringe: discs.slice(followed.size), unitMass };
}

export const speedOf = ({ vx, vy }: Mover): number => length(vx, vy);

export const fastest = (members: Member[]): number =>
  members.reduce((most, member) => Math.max(most, speedOf(member)), 0);

/** The kinetic energy of some discs, if all had a speed. */
export const energyAt = (discs: Member[], speed: number): number =>
  discs.reduce((sum, { inverseMass }) => sum + (0.5 * speed * speed) / inverseMass, 0);

export const hasChanged = ({ vx, vy, startX, startY }: Member): boolean =>
  vx !== startX || vy !== startY;

export function rewind(members: Member[]): void {
  for (const member of members) {
    member.vx = member.startX;
    member.vy = member.startY;
  }
}

/** Takes a velocity that is rounding error beside a speed to be none. */
export function dropNoise(discs: Member[], speed: number): void {
  for (const disc of discs.filter(hasChanged)) {
    if (Math.abs(disc.vx) < 1e-12 * speed) disc.vx = 0;
    if (Math.abs(disc.vy) < 1e-12 * speed) disc.vy = 0;
  }
}

/** Gives a disc that is awake the velocity that was worked out for it. */
export function commit(scene: Scene, { slot, vx, vy }: Member): void {
  const { bodies, forces } = scene;
  scene.anchor(slot);
  setVelocity(bodies.motion, slot, vx, vy);
  limitSpeed(bodies.motion, slot, forces.maxSpeed);
  scene.plan(slot);
}
