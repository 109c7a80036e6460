import { bounceOffBody, bounceOffWall } from '../src/bounce.js';
import { wallName } from '../src/box.js';
import { Is } from '../src/layout.js';
import { Scene } from '../src/scene.js';
import { loadBodies } from '../src/snapshot.js';
import { setTouching } from '../src/touches.js';

/** The textbook method, sharing nothing with the engine: move every disc to the next collision. */
export function textbookCollisions({ width, height }, start, count) {
  const discs = start.map((disc) => ({ mass: Math.PI * disc.radius ** 2, ...disc }));
  const collisions = [];
  for (let time = 0; collisions.length < count;) {
    const chances = discs.flatMap((p, a) => [
      {
        a,
        b: p.vx > 0 ? 'right' : 'left',
        wait: ((p.vx > 0 ? width - p.radius : p.radius) - p.x) / p.vx,
      },
      {
        a,
        b: p.vy > 0 ? 'bottom' : 'top',
        wait: ((p.vy > 0 ? height - p.radius : p.radius) - p.y) / p.vy,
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

/** The engine's own arithmetic on all pairs, with no grid, queue or fast path. It agrees to the bit. */
export function allPairsCollisions(snapshot, until, most = Infinity) {
  const scene = new Scene(snapshot);
  scene.now = snapshot.time;
  scene.nextId = snapshot.nextId;
  loadBodies(scene, snapshot.bodies);
  const { bodies, contact } = scene;
  const is = (slot, flag) => bodies.flags[slot] & flag;
  const collisions = [];
  while (collisions.length < most) {
    let next = { time: Infinity };
    const offer = (a, b) => {
      const [time, low, high] = [contact.time, Math.min(a, b), Math.max(a, b)];
      if ((time - next.time || low - next.low || high - next.high) < 0)
        next = { time, a, b, low, high };
    };
    for (const a of bodies.slotsWithout(Is.Fixed)) {
      if (!is(a, Is.IgnoringWalls)) offer(a, scene.predictWall(a));
      for (let b = 0; b < bodies.slots; b++) {
        if ((b < a && !is(b, Is.Fixed)) || !scene.mayMeet(a, b)) continue;
        contact.predict(a, b);
        offer(a, b);
      }
    }
    const { time, a, b } = next;
    if (time > until) break;
    scene.now = time;
    const touch = b >= 0 && (is(a, Is.Sensor) || is(b, Is.Sensor));
    if (touch) setTouching(scene.touches, bodies.idAt(a), bodies.idAt(b), true);
    else if (b < 0) bounceOffWall(scene, a, b);
    else bounceOffBody(scene, a, b);
    const impulse = touch ? 0 : scene.impulse;
    if (touch || impulse) {
      collisions.push({
        time,
        a: bodies.idAt(a),
        b: b < 0 ? wallName(b) : bodies.idAt(b),
        impulse,
      });
    }
  }
  return collisions;
}
