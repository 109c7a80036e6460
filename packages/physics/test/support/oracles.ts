import { bodiesOf, isFree } from './helpers.js';
import { WALLS } from './values.js';

/** The textbook method, sharing nothing with the engine: move every disc to the next collision. */
export function textbookCollisions({ width, height }, start, count) {
  const discs = start.map((disc) => ({ mass: Math.PI * disc.radius ** 2, ...disc }));
  const collisions = [];
  for (let time = 0; collisions.length < count;) {
    const chances = discs.flatMap((p, a) => [
      {
        a,
        b: p.vx > 0 ? 'right' : 'left',
        wait: Math.abs(((p.vx > 0 ? width - p.radius : p.radius) - p.x) / p.vx),
      },
      {
        a,
        b: p.vy > 0 ? 'bottom' : 'top',
        wait: Math.abs(((p.vy > 0 ? height - p.radius : p.radius) - p.y) / p.vy),
      },
      ...discs.flatMap((q, b) => {
        const [x, y, vx, vy] = [q.x - p.x, q.y - p.y, q.vx - p.vx, q.vy - p.vy];
        const [dot, speed2] = [x * vx + y * vy, vx * vx + vy * vy];
        const root = Math.sqrt(dot * dot - speed2 * (x * x + y * y - (p.radius + q.radius) ** 2));
        return b > a && dot < 0 && root >= 0 ? [{ a, b, wait: (-dot - root) / speed2 }] : [];
      }),
    ]);
    const { a, b, wait } = chances.reduce((best, next) => (next.wait < best.wait ? next : best));
    for (const disc of discs)
      Object.assign(disc, { x: disc.x + disc.vx * wait, y: disc.y + disc.vy * wait });
    const [p, q] = [discs[a], discs[b]];
    const reach = q && p.radius + q.radius;
    const side = b === 'left' || b === 'right';
    const [nx, ny] = q ? [(q.x - p.x) / reach, (q.y - p.y) / reach] : [+side, +!side];
    const closing = (p.vx - (q?.vx ?? 0)) * nx + (p.vy - (q?.vy ?? 0)) * ny;
    const impulse = (2 * closing) / (1 / p.mass + (q ? 1 / q.mass : 0));
    Object.assign(p, { vx: p.vx - (impulse * nx) / p.mass, vy: p.vy - (impulse * ny) / p.mass });
    if (q)
      Object.assign(q, { vx: q.vx + (impulse * nx) / q.mass, vy: q.vy + (impulse * ny) / q.mass });
    collisions.push({ time: (time += wait), a, b, impulse: Math.abs(impulse) });
  }
  return collisions;
}

/** A point that moves for a time with a constant acceleration. */
const moved = (body, ax, ay, time) => ({
  x: body.x + body.vx * time + (ax * time ** 2) / 2,
  y: body.y + body.vy * time + (ay * time ** 2) / 2,
  vx: body.vx + ax * time,
  vy: body.vy + ay * time,
});

/** A ball that slides until it rolls, and the time that is left then. */
function slid(ball, sliding, time) {
  const { vx, vy, rollX = 0, rollY = 0 } = ball;
  const slip = Math.hypot(vx - rollX, vy - rollY);
  if (!sliding || slip === 0) return [ball, time];
  const [ax, ay] = [(sliding * (rollX - vx)) / slip, (sliding * (rollY - vy)) / slip];
  const spent = Math.min(time, (2 * slip) / (7 * sliding));
  const { x, y, vx: endX, vy: endY } = moved(ball, ax, ay, spent);
  const [turnX, turnY] = [2.5 * ax * spent, 2.5 * ay * spent];
  return [{ x, y, vx: endX, vy: endY, rollX: rollX - turnX, rollY: rollY - turnY }, time - spent];
}

/** The motion of a body that meets nothing, after a time. `forces` are the world's options, and then its own. */
export function after(body, forces, time) {
  if (!isFree(body)) return moved(body, 0, 0, time);
  const { gravity, gravityScale = 1, deceleration = 0, sliding } = forces;
  if (gravity) {
    return moved(body, gravityScale * (gravity.x ?? 0), gravityScale * (gravity.y ?? 0), time);
  }
  const [ball, left] = slid(body, sliding, time);
  const speed = Math.hypot(ball.vx, ball.vy);
  if (left === 0 || speed === 0) return ball;
  const braking = -deceleration / speed;
  const end = moved(
    ball,
    braking * ball.vx,
    braking * ball.vy,
    Math.min(left, speed / deceleration),
  );
  return { x: end.x, y: end.y, vx: end.vx, vy: end.vy, rollX: end.vx, rollY: end.vy };
}

/** The room between a disc and a body, by plain geometry, and the direction from the body to it. */
export function separation(disc, body, discAt = disc, bodyAt = body) {
  let [x, y] = [discAt.x - bodyAt.x, discAt.y - bodyAt.y];
  const beyond = (offset, half) => offset - Math.max(-half, Math.min(offset, half));
  if (body.kind === 'box') [x, y] = [beyond(x, body.width / 2), beyond(y, body.height / 2)];
  if (body.kind === 'segment') {
    const [ex, ey] = [body.x2 - body.x1, body.y2 - body.y1];
    const along = Math.max(-0.5, Math.min(0.5, (x * ex + y * ey) / (ex * ex + ey * ey)));
    [x, y] = [x - along * ex, y - along * ey];
  }
  const distance = Math.hypot(x, y);
  const gap = distance - disc.radius - (body.radius ?? 0);
  return { gap, normalX: x / distance, normalY: y / distance };
}

/** Everything around a free disc, with the gap in radii of the smaller of the two. */
export function surroundings(disc, bodies, { width, height, open = [] }) {
  const { x, y, radius } = disc;
  const walls = [
    [x, 1, 0],
    [width - x, -1, 0],
    [y, 0, 1],
    [height - y, 0, -1],
  ].map(([distance, normalX, normalY], index) => ({
    ...{ id: WALLS[index], gap: distance / radius - 1 },
    ...{ normalX, normalY },
  }));
  const others = bodies
    .filter(({ id }) => id !== disc.id)
    .map((body) => {
      const { gap, ...normal } = separation(disc, body);
      return { id: body.id, gap: gap / Math.min(radius, body.radius ?? radius), ...normal };
    });
  return [...walls.filter(({ id }) => !open.includes(id)), ...others];
}

/** How deep any free disc lies in a wall or a body, in radii. */
export function deepestOverlap(world, box) {
  const bodies = bodiesOf(world);
  const around = bodies.filter(isFree).flatMap((disc) => surroundings(disc, bodies, box));
  return around.reduce((deepest, { gap }) => Math.max(deepest, -gap), 0);
}

/**
 * Two bodies after an impact with Coulomb's friction. The normal points from `b` to `a`. `inertia` is
 * in m r², and is infinite for a disc that does not spin. An obstacle has an infinite mass.
 */
export function afterImpact(a, b, { normalX, normalY, restitution, friction }) {
  const [vx, vy] = [a.vx - b.vx, a.vy - b.vy];
  const push = (-(1 + restitution) * (vx * normalX + vy * normalY)) / (1 / a.mass + 1 / b.mass);
  const slip = vy * normalX - vx * normalY - a.spin * a.radius - b.spin * b.radius;
  const give = ({ mass, inertia }) => (1 + 1 / inertia) / mass;
  const drag = -Math.sign(slip) * Math.min(friction * push, Math.abs(slip) / (give(a) + give(b)));
  const struck = (body, sign) => ({
    vx: body.vx + (sign * (push * normalX - drag * normalY)) / body.mass,
    vy: body.vy + (sign * (push * normalY + drag * normalX)) / body.mass,
    spin: body.spin - drag / (body.inertia * body.mass * body.radius),
  });
  return [struck(a, 1), struck(b, -1)];
}

/** Each time at which a gap closes, found by small steps and then by halving. */
export function closings(gap, seconds, steps = 200) {
  const times = [];
  for (let step = 0; step < steps; step++) {
    let [open, closed] = [(seconds * step) / steps, (seconds * (step + 1)) / steps];
    if (gap(closed) > 0 || gap(open) <= 0) continue;
    for (let halving = 0; halving < 45; halving++) {
      const middle = (open + closed) / 2;
      if (gap(middle) > 0) open = middle;
      else closed = middle;
    }
    times.push(closed);
  }
  return times;
}
