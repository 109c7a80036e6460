import { clamp, type Point, range, type Scene, WIDTH, worldOf } from './scene.js';

const MOST_BALLS = 320;
const BALLS_A_DROP = 20;

export function pachinko(): Scene {
  const pegs = range(8).flatMap((row) =>
    range(19).map((n) => ({
      x: 30 + 40 * n + 20 * (row % 2),
      y: 90 + 34 * row,
      radius: 5,
      fixed: true,
    })),
  );
  const world = worldOf(pegs, { gravity: { y: 400 }, restitution: 0.5, friction: 0.1 });
  for (const n of range(15)) world.addBox({ x: 50 * n + 50, y: 440, width: 4, height: 120 });
  const balls = () => world.ids().slice(pegs.length);

  function press({ x }: Point): void {
    // The oldest balls make room, and those that lay on them fall.
    for (const id of balls().slice(0, BALLS_A_DROP - MOST_BALLS)) world.remove(id);
    const left = clamp(x - 28, 8, WIDTH - 66);
    for (const n of range(BALLS_A_DROP)) {
      world.add({
        x: left + 14 * (n % 5) + Math.random(),
        y: 8 + 14 * Math.floor(n / 5),
        radius: 6,
      });
    }
  }

  press({ x: WIDTH / 2, y: 0 });
  return {
    world,
    press,
    counts: () => ({
      balls: balls().length,
      resting: balls().filter((id) => world.resting(id)).length,
    }),
  };
}
