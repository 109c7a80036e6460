import { clamp, HEIGHT, type Point, type Scene, worldOf } from './scene.js';

const WIDTH = 400;
const COLORS = ['#e5383b', '#ff7096', '#a06cd5', '#ffb703', '#fb8500', '#9ef01a', '#38b000'];
const KINDS_DROPPED = 3;

function fruit(kind: number, x: number, y: number) {
  const radius = 16 * 1.35 ** kind;
  const place = { x: clamp(x, radius, WIDTH - radius), y: Math.min(y, HEIGHT - radius) };
  return { ...place, radius, data: { kind, color: COLORS[kind]!, leaf: true } };
}

/** Two fruit of a kind merge into one of the next. */
export function jar(): Scene {
  const materials = { restitution: 0.2, friction: 0.3 };
  const world = worldOf([], { width: WIDTH, open: ['top'], gravity: { y: 980 }, ...materials });
  const kindOf = (id: number) => (world.body(id).data as { kind: number }).kind;
  let [next, score] = [0, 0];

  function aim({ x }: Point) {
    const held = fruit(next, x, 35);
    const blocked = world.overlapping({ x: held.x, y: held.y, radius: held.radius }).length > 0;
    return blocked ? undefined : { ...held, vx: 0, vy: 0 };
  }

  return {
    world,
    width: WIDTH,
    counts: () => ({ score, fruit: world.ids().length }),
    aim,
    press(point) {
      const held = aim(point);
      if (!held) return;
      // A fruit dropped exactly on another would balance there.
      world.add({ ...held, vx: Math.random() - 0.5 });
      next = Math.floor(KINDS_DROPPED * Math.random());
    },
    listener({ a, b }) {
      if (typeof b !== 'number' || kindOf(a) !== kindOf(b)) return;
      const [p, q, kind] = [world.disc(a), world.disc(b), kindOf(a) + 1];
      world.remove(a);
      world.remove(b);
      score += 2 ** kind;
      if (kind < COLORS.length) world.add(fruit(kind, (p.x + q.x) / 2, (p.y + q.y) / 2));
    },
  };
}
