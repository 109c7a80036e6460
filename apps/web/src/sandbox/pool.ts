import { signal } from '@preact/signals';
import { HEIGHT, type Point, range, type Scene, WIDTH, worldOf } from './scene.js';

const RADIUS = 13;
const SPOT = { x: 200, y: HEIGHT / 2, radius: RADIUS };
const CLOTH = { sliding: 700, deceleration: 80, restitution: 0.92, friction: 0.15 };
/** The speed of a shot, for each unit between the cue ball and the point aimed at. */
const FORCE = 3;
/** A ball struck half a radius from its centre turns at 5/4 of its speed. */
const TURNING = 1.25;

/** Where the cue meets the ball, as the player sees it: each is −1, 0 or 1. */
export const strike = signal({ right: 0, up: 0 });

export function pool(): Scene {
  const pocket = { fixed: true, sensor: true, data: { color: '#34406b' } };
  const pockets = [0, WIDTH / 2, WIDTH].flatMap((x) =>
    [0, HEIGHT].map((y) => ({ x, y, radius: x === WIDTH / 2 ? 20 : 32, ...pocket })),
  );
  const rack = range(5).flatMap((row) =>
    range(row + 1).map((place) => ({
      x: 560 + row * Math.sqrt(3) * RADIUS,
      y: HEIGHT / 2 + (2 * place - row) * RADIUS,
      radius: RADIUS,
      data: { color: '#ff7a50' },
    })),
  );
  const world = worldOf([...pockets, ...rack], CLOTH);
  const cue = world.add({ ...SPOT, data: { color: '#fff' } });
  let [potted, shots] = [0, 0];

  function shotAt({ x, y }: Point) {
    const ball = world.disc(cue);
    const [vx, vy] = [FORCE * (x - ball.x), FORCE * (y - ball.y)];
    const [roll, side] = [TURNING * strike.value.up, TURNING * strike.value.right];
    const spin = (-side * Math.hypot(vx, vy)) / RADIUS;
    return { ...ball, vx, vy, rollX: roll * vx, rollY: roll * vy, spin };
  }

  return {
    world,
    counts: () => ({ potted, shots }),
    aim: (point) => (world.atRest ? { ...shotAt(point), ignore: cue, sensors: true } : undefined),
    press(point) {
      if (!world.atRest) return;
      world.set(cue, shotAt(point));
      shots++;
    },
    listener({ a, b }) {
      if (typeof b !== 'number' || !world.body(b).sensor) return;
      if (a !== cue) {
        world.remove(a);
        potted++;
        return;
      }
      const spot = { ...SPOT };
      while (world.overlapping(spot).length > 0) spot.x++;
      world.set(cue, { ...spot, vx: 0, vy: 0, rollX: 0, rollY: 0, spin: 0 });
    },
  };
}
