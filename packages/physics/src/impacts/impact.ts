// Contacts at one instant, solved together as in Smith, Kaufman, Vouga, Tamstorf and Grinspun,
// "Reflections on Simultaneous Impact" (2012). The elastic answer reflects all the contacts that are
// closing, wave after wave. The inelastic one is the least change that leaves none closing. A
// restitution in between blends the two.

import { Instant } from '../tolerances.js';
import {
  type Cluster,
  dropNoise,
  energyAt,
  fastest,
  rewind,
  speedOf,
  type Normal,
} from './cluster.js';
import { Link, solve } from './impulses.js';

/** An impulse at a pair, in the cluster's unit of mass. */
export interface Hit {
  link: Normal;
  impulse: number;
}

export interface Materials {
  restitution(link: Normal): number;
  friction(link: Normal): number;
}

/** Changes the velocities of a cluster's discs, and returns the hits, unless it finds no answer. */
export function solveImpact(cluster: Cluster, materials: Materials): Hit[] | undefined {
  const { discs, obstacles, links } = cluster;
  const speed = Math.max(fastest(discs), fastest(obstacles));
  const mostEnergy = energyAt(discs, Instant.Absurd * speed);
  const restitutions = links.map((link) => materials.restitution(link));
  let hits = restitutions.some((each) => each > 0) ? reflect(links, speed, mostEnergy) : undefined;

  if (restitutions.some((each) => each < 1)) {
    // Between two walls the waves never end, but each takes some speed until none is left.
    if (!hits) restitutions.fill(0);
    const elastic = totals(links, hits ?? []);
    rewind(discs);
    if (!solve(links, 0, mostEnergy)) return undefined;
    hits = blend(cluster, elastic, restitutions);
  }
  if (!hits) return undefined;

  rub(links, totals(links, hits), materials);
  // Friction, unequal restitutions and rounding can each leave a contact closing.
  if (links.some((link) => link.parting() < 0)) part(cluster, speed, mostEnergy);
  dropNoise(discs, speed);
  return hits.filter(({ link, impulse }) => impulse > Instant.Faint * speed * link.mass);
}

function reflect(links: Normal[], speed: number, mostEnergy: number): Hit[] | undefined {
  const hits: Hit[] = [];
  for (let wave = 0; wave < Instant.MostWaves + 2 * links.length; wave++) {
    const closing = links.filter((link) => link.parting() < -Instant.Faint * speed);
    if (closing.length === 0) return hits;
    if (!solve(closing, 0, mostEnergy)) return undefined;
    // Twice the impulses that stop the closing keep the energy.
    for (const link of closing) {
      link.apply(link.impulse);
      hits.push({ link, impulse: 2 * link.impulse });
    }
  }
  return undefined;
}

/** The sum of the hits at each pair. */
function totals(links: Normal[], hits: Hit[]): number[] {
  const sums = new Map<Normal, number>();
  for (const { link, impulse } of hits) sums.set(link, (sums.get(link) ?? 0) + impulse);
  return links.map((link) => sums.get(link) ?? 0);
}

/** Blends the elastic impulses with the inelastic ones, which the contacts hold. */
function blend({ discs, links }: Cluster, elastic: number[], restitutions: number[]): Hit[] {
  const energy = () => discs.reduce((sum, disc) => sum + energyAt([disc], speedOf(disc)), 0);
  const mix = (shares: number[]) => {
    rewind(discs);
    return links.map((link, index) => {
      const impulse = link.impulse + shares[index]! * (elastic[index]! - link.impulse);
      link.apply(impulse);
      return { link, impulse };
    });
  };
  // Unequal restitutions could make energy. One for all never does.
  mix(restitutions.map(() => 1));
  const most = energy();
  const hits = mix(restitutions);
  if (energy() <= most) return hits;
  const least = Math.min(...restitutions);
  return mix(restitutions.map(() => least));
}

/** Coulomb's friction: each contact resists sliding with up to a share of its impulse. */
function rub(links: Normal[], impulses: number[], materials: Materials): void {
  const tangents = links.flatMap((link, index) => {
    const grip = materials.friction(link) * impulses[index]!;
    if (grip <= 0) return [];
    const tangent = new Link(link.a, link.b, -link.y, link.x, 1);
    tangent.least = -grip;
    tangent.most = grip;
    return [tangent];
  });
  solve(tangents, 0, Infinity);
}

function part({ discs, links }: Cluster, speed: number, mostEnergy: number): void {
  const stages = [
    { target: 0, energy: mostEnergy },
    {
      target: Instant.Parting * speed,
      energy: energyAt(discs, Instant.Absurd * Instant.Parting * speed),
    },
  ];
  for (const { target, energy } of stages) {
    const before = discs.map(({ vx, vy }) => ({ vx, vy }));
    if (solve(links, target, energy)) continue;
    discs.forEach((disc, index) => Object.assign(disc, before[index]));
  }
}
