/** A disc, or with no inverse mass, something that no impulse moves. */
export interface Mover {
  inverseMass: number;
  vx: number;
  vy: number;
  /** The speed of its rim, and how much an impulse along the rim changes that. */
  rim: number;
  inverseInertia: number;
  /** The solver's: how its velocity changes along the direction being searched. */
  trialX: number;
  trialY: number;
  trialRim: number;
}

/** One direction in which an impulse may act: on `a` along the unit vector, and on `b` against it. */
export class Link {
  /** What the last solve gave. */
  impulse = 0;
  least = 0;
  most = Infinity;
  // The solver's.
  shortfall = 0;
  search = 0;
  free = false;
  readonly a: Mover;
  readonly b: Mover;
  readonly x: number;
  readonly y: number;
  /** 1 if it runs along the rims, which it turns, and 0 if it runs through the centres. */
  readonly arm: number;
  /** The impulse that changes the parting speed by one. */
  readonly mass: number;

  constructor(a: Mover, b: Mover, x: number, y: number, arm = 0) {
    this.a = a;
    this.b = b;
    this.x = x;
    this.y = y;
    this.arm = arm;
    this.mass = 1 / (a.inverseMass + b.inverseMass + arm * (a.inverseInertia + b.inverseInertia));
  }

  parting(): number {
    const { a, b, x, y, arm } = this;
    return (a.vx - b.vx) * x + (a.vy - b.vy) * y - arm * (a.rim + b.rim);
  }

  apply(impulse: number): void {
    const { a, b, x, y, arm } = this;
    a.rim -= impulse * a.inverseInertia * arm;
    b.rim -= impulse * b.inverseInertia * arm;
    a.vx += impulse * a.inverseMass * x;
    a.vy += impulse * a.inverseMass * y;
    b.vx -= impulse * b.inverseMass * x;
    b.vy -= impulse * b.inverseMass * y;
  }
}

/** A solve gives up after this many looks at a link. */
const MOST_WORK = 3e6;
/** What may be left of the worst shortfall. */
const TOLERANCE = 1e-14;

/**
 * Finds the impulses, each within its bounds, that bring every link's parting speed up to a target
 * with the least change in velocities, and applies them. This is Polyak's method: conjugate gradients
 * on the links that are free of their bounds. It treats all links alike, so it keeps a symmetry.
 * Says whether it found them.
 *
 * @param mostEnergy a change that would take more than this counts as impossible
 */
export function solve(links: Link[], target: number, mostEnergy: number): boolean {
  let tolerance = 0;
  for (const link of links) {
    link.impulse = 0;
    link.free = false;
    link.shortfall = target - link.parting();
    const shortfall = link.least < 0 ? Math.abs(link.shortfall) : link.shortfall;
    tolerance = Math.max(tolerance, TOLERANCE * shortfall);
  }
  let energy = 0;
  let lastError = Infinity;
  const steps = Math.min(100 + 30 * links.length, MOST_WORK / links.length);
  for (let count = 0; count < steps; count++) {
    let error = errorOf(links, tolerance);
    if (error === 0) {
      for (const link of links) release(link, tolerance);
      error = errorOf(links, tolerance);
      lastError = Infinity;
      if (error === 0) return true;
    }
    const curvature = aim(links, error / lastError);
    let step = curvature > 0 ? error / curvature : Infinity;
    for (const link of links) step = Math.min(step, roomOf(link));
    energy += step * (error - 0.5 * step * curvature);
    if (!(energy <= mostEnergy) || step === Infinity) return false;
    lastError = advance(links, step) ? Infinity : error;
  }
  return false;
}

/** The weighted sum of squares of the free links' shortfalls, or 0 if all are within tolerance. */
function errorOf(links: Link[], tolerance: number): number {
  let error = 0;
  let worst = 0;
  for (const { free, shortfall, mass } of links) {
    if (!free) continue;
    error += mass * shortfall * shortfall;
    worst = Math.max(worst, Math.abs(shortfall));
  }
  return worst > tolerance ? error : 0;
}

/** Frees a link unless it wants to go past a bound. Idle ones are freed too, so a push runs through. */
function release(link: Link, tolerance: number): void {
  if (Math.abs(link.shortfall) <= tolerance) link.shortfall = 0;
  link.free =
    (link.impulse > link.least || link.shortfall >= 0) &&
    (link.impulse < link.most || link.shortfall <= 0);
}

const trialParting = ({ a, b, x, y, arm }: Link) =>
  (a.trialX - b.trialX) * x + (a.trialY - b.trialY) * y - arm * (a.trialRim + b.trialRim);

/** Chooses the next direction, keeping a share of the last, and returns the curvature along it. */
function aim(links: Link[], kept: number): number {
  for (const { a, b } of links) {
    a.trialX = a.trialY = a.trialRim = 0;
    b.trialX = b.trialY = b.trialRim = 0;
  }
  for (const link of links) {
    const { a, b, x, y, arm } = link;
    link.search = link.free ? link.mass * link.shortfall + kept * link.search : 0;
    a.trialX += link.search * a.inverseMass * x;
    a.trialY += link.search * a.inverseMass * y;
    b.trialX -= link.search * b.inverseMass * x;
    b.trialY -= link.search * b.inverseMass * y;
    a.trialRim -= link.search * a.inverseInertia * arm;
    b.trialRim -= link.search * b.inverseInertia * arm;
  }
  let curvature = 0;
  for (const link of links) curvature += link.search * trialParting(link);
  return curvature;
}

/** The step that takes a link to a bound. */
function roomOf({ search, impulse, least, most }: Link): number {
  return search === 0 ? Infinity : ((search > 0 ? most : least) - impulse) / search;
}

/** Takes a step, and says whether a link reached a bound. */
function advance(links: Link[], step: number): boolean {
  let bounded = false;
  for (const link of links) {
    link.shortfall -= step * trialParting(link);
    if (!link.free) continue;
    link.apply(step * link.search);
    if (roomOf(link) > step) {
      link.impulse += step * link.search;
    } else {
      link.impulse = link.search > 0 ? link.most : link.least;
      link.free = false;
      bounded = true;
    }
  }
  return bounded;
}
