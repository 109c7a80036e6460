// Contacts at one instant, solved together as in Smith, Kaufman, Vouga, Tamstorf and Grinspun,
// "Reflections on Simultaneous Impact" (2012). The elastic answer reflects all the contacts that are
// closing, wave after wave. The inelastic one is the least change that leaves none closing. A
// restitution in between blends the two.

import {
  type Cluster,
  dropNoise,
  energyAt,
  fastest,
  rewind,
  speedOf,
  type Touch,
} from './cluster.js';
import { Link, solve } from './impulses.js';

/** A contact that closes slower than this share of the fastest speed is not part of a wave. */
const FAINT = 1e-11;
/** Contacts are left parting at this share, so that rounding cannot make them collide again. */
const PARTING = 2e-14;
/** No answer needs speeds this many times as great as those before. */
const ABSURD = 1e3;
/** Waves that go on for longer than this, and a few more for each contact, have no way out. */
const MOST_WAVES = 400;

/** An impulse at a contact, in the cluster's unit of mass. */
export interface Hit {
  touch: Touch;
  impulse: number;
}

export interface Materials {
  restitution(touch: Touch): number;
  friction(touch: Touch): number;
}

/** Changes the velocities of a cluster's discs, and returns the hits, unless it finds no answer. */
export function solveImpact(cluster: Cluster, materials: Materials): Hit[] | undefined {
  const { discs, obstacles, touches } = cluster;
  const speed = Math.max(fastest(discs), fastest(obstacles));
  const mostEnergy = energyAt(discs, ABSURD * speed);
  const restitutions = touches.map((touch) => materials.restitution(touch));
  let hits = restitutions.some((each) => each > 0) ? reflect(touches, speed, mostEnergy) : [];

  if (restitutions.some((each) => each < 1)) {
    // Between two walls the waves never end, but each takes some speed until none is left.
    if (!hits) restitutions.fill(0);
    const elastic = totals(touches, hits ?? []);
    rewind(discs);
    if (solve(touches, 0, mostEnergy) !== 'solved') return undefined;
    hits = blend(cluster, elastic, restitutions);
  }
  if (!hits) return undefined;

  rub(touches, totals(touches, hits), materials);
  // Friction, unequal restitutions and rounding can each leave a contact closing.
  if (touches.some((touch) => touch.parting() < 0)) part(cluster, speed, mostEnergy);
  dropNoise(discs, speed);
  return hits.filter(({ touch, impulse }) => impulse > FAINT * speed * touch.mass);
}

function reflect(touches: Touch[], speed: number, mostEnergy: number): Hit[] | undefined {
  const hits: Hit[] = [];
  for (let wave = 0; wave < MOST_WAVES + 2 * touches.length; wave++) {
    const closing = touches.filter((touch) => touch.parting() < -FAINT * speed);
    if (closing.length === 0) return hits;
    if (solve(closing, 0, mostEnergy) !== 'solved') return undefined;
    // Twice the impulses that stop the closing keep the energy.
    for (const touch of closing) {
      touch.apply(touch.impulse);
      if (touch.impulse > 0) hits.push({ touch, impulse: 2 * touch.impulse });
    }
  }
  return undefined;
}

/** The sum of the hits at each contact. */
function totals(touches: Touch[], hits: Hit[]): number[] {
  const sums = new Map<Touch, number>();
  for (const { touch, impulse } of hits) sums.set(touch, (sums.get(touch) ?? 0) + impulse);
  return touches.map((touch) => sums.get(touch) ?? 0);
}

/** Blends the elastic impulses with the inelastic ones, which the contacts hold. */
function blend({ discs, touches }: Cluster, elastic: number[], restitutions: number[]): Hit[] {
  const energy = () => discs.reduce((sum, disc) => sum + energyAt([disc], speedOf(disc)), 0);
  const mix = (shares: number[]) => {
    rewind(discs);
    return touches.map((touch, index) => {
      const impulse = touch.impulse + shares[index]! * (elastic[index]! - touch.impulse);
      touch.apply(impulse);
      return { touch, impulse };
    });
  };
  const least = restitutions.reduce((a, b) => Math.min(a, b));
  if (restitutions.every((each) => each === least)) return mix(restitutions);
  // Unequal restitutions could make energy. One for all never does.
  mix(restitutions.map(() => 1));
  const most = energy();
  const hits = mix(restitutions);
  return energy() <= most ? hits : mix(restitutions.map(() => least));
}

/** Coulomb's friction: each contact resists sliding with up to a share of its impulse. */
function rub(touches: Touch[], impulses: number[], materials: Materials): void {
  const tangents = touches.flatMap((touch, index) => {
    const grip = materials.friction(touch) * impulses[index]!;
    if (grip <= 0) return [];
    const tangent = new Link(touch.a, touch.b, -touch.y, touch.x);
    tangent.least = -grip;
    tangent.most = grip;
    return [tangent];
  });
  if (tangents.length > 0) solve(tangents, 0, Infinity);
}

function part({ discs, touches }: Cluster, speed: number, mostEnergy: number): void {
  const stages = [
    { target: 0, energy: mostEnergy },
    { target: PARTING * speed, energy: energyAt(discs, ABSURD * PARTING * speed) },
  ];
  for (const { target, energy } of stages) {
    const before = discs.map(({ vx, vy }) => ({ vx, vy }));
    if (solve(touches, target, energy) === 'solved') continue;
    discs.forEach((disc, index) => Object.assign(disc, before[index]));
  }
}
