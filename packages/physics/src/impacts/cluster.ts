import { length } from '../bodies/forces.js';
import { Detail, Flag, Motion } from '../bodies/layout.js';
import { limitSpeed, setVelocity, spin, velocity } from '../bodies/path.js';
import type { Scene } from '../bodies/scene.js';
import type { Forecast } from '../prediction/forecast.js';
import { neighbours } from '../prediction/neighbours.js';
import { Rounding } from '../tolerances.js';
import { Link, type Mover } from './impulses.js';

/** A body or a wall, with a velocity to work on. */
export interface Member extends Mover {
  slot: number;
  startX: number;
  startY: number;
  startRim: number;
}

/** The link across a contact. Its `a` is a free disc. */
export type Normal = Link & { a: Member; b: Member };

/** Discs that touch one another, and what they touch. Masses are in units of the first disc's. */
export interface Cluster {
  discs: Member[];
  obstacles: Member[];
  /** In order of slots, walls first. */
  links: Normal[];
  /** The discs whose other contacts have not been looked for. */
  fringe: Member[];
  unitMass: number;
}

/**
 * Follows contacts outwards from a disc, but not into a crowd.
 *
 * @param radii the widest gap or overlap that counts, unless the contact is a lasting one
 */
export function gatherCluster(
  scene: Scene,
  forecast: Forecast,
  first: number,
  radii: number,
  mostDiscs: number,
): Cluster {
  const { bodies, now } = scene;
  const unitMass = bodies.detail(first, Detail.Mass);
  const members = new Map<number, Member>();
  const discs: Member[] = [];
  const obstacles: Member[] = [];
  const links: Normal[] = [];
  const followed = new Set<number>();

  function memberFor(slot: number): Member {
    let member = members.get(slot);
    if (member) return member;
    const free = bodies.isFree(slot);
    const vx = slot < 0 ? 0 : velocity(bodies, slot, Motion.X, now);
    const vy = slot < 0 ? 0 : velocity(bodies, slot, Motion.Y, now);
    const rim = slot < 0 ? 0 : spin(bodies, slot, now) * bodies.radius(slot);
    const inverseMass = free ? unitMass / bodies.detail(slot, Detail.Mass) : 0;
    member = {
      slot,
      inverseMass,
      inverseInertia: free ? inverseMass * scene.turning(slot) : 0,
      vx,
      vy,
      rim,
      startX: vx,
      startY: vy,
      startRim: rim,
      trialX: 0,
      trialY: 0,
      trialRim: 0,
    };
    members.set(slot, member);
    (free ? discs : obstacles).push(member);
    return member;
  }

  memberFor(first);
  while (followed.size < Math.min(discs.length, mostDiscs)) {
    const disc = discs[followed.size]!;
    followed.add(disc.slot);
    for (const other of neighbours(scene, forecast, disc.slot, radii)) {
      if (followed.has(other) || bodies.eitherIs(disc.slot, other, Flag.Crowded)) continue;
      const { gap, normalX, normalY } = scene.measureNow(disc.slot, other);
      const sunk = gap < -radii * scene.contactRadius(disc.slot, other);
      if (sunk && !bodies.contacts.between(disc.slot, other)) continue;
      links.push(new Link(disc, memberFor(other), normalX, normalY) as Normal);
    }
  }
  const low = ({ a, b }: Normal) => Math.min(a.slot, b.slot);
  const high = ({ a, b }: Normal) => Math.max(a.slot, b.slot);
  links.sort((p, q) => low(p) - low(q) || high(p) - high(q));
  return { discs, obstacles, links, fringe: discs.slice(followed.size), unitMass };
}

export const speedOf = ({ vx, vy }: Mover): number => length(vx, vy);

export const fastest = (members: Member[]): number =>
  members.reduce((most, member) => Math.max(most, speedOf(member)), 0);

/** The kinetic energy of some discs, if all had a speed. */
export const energyAt = (discs: Member[], speed: number): number =>
  discs.reduce((sum, { inverseMass }) => sum + (0.5 * speed * speed) / inverseMass, 0);

export const hasChanged = (member: Member): boolean =>
  member.vx !== member.startX || member.vy !== member.startY || member.rim !== member.startRim;

export function rewind(members: Member[]): void {
  for (const member of members) {
    member.vx = member.startX;
    member.vy = member.startY;
  }
}

/** Takes a velocity that is rounding error beside a speed to be none. */
export function dropNoise(discs: Member[], speed: number): void {
  for (const disc of discs.filter(hasChanged)) {
    if (Math.abs(disc.vx) < Rounding.Digits * speed) disc.vx = 0;
    if (Math.abs(disc.vy) < Rounding.Digits * speed) disc.vy = 0;
    if (Math.abs(disc.rim) < Rounding.Digits * speed) disc.rim = 0;
  }
}

/** Gives a disc the velocity and spin that were worked out for it. */
export function commit(scene: Scene, { slot, vx, vy, rim, startRim }: Member): void {
  const { bodies, forces } = scene;
  scene.anchor(slot);
  setVelocity(bodies.motion, slot, vx, vy);
  if (rim !== startRim) bodies.setDetail(slot, Detail.Spin, rim / bodies.radius(slot));
  limitSpeed(bodies.motion, slot, forces.maxSpeed);
  scene.plan(slot);
}
