/** The SHA-256 of the text below. It must be the same in every release and JavaScript engine. */
export const PINNED_HASH = '48fd348d0908ddb84123ae15c7077cb9b2590591ecadb78e41e571652cd6ab87';

/** Runs a scene with every feature for ten seconds. It is also sent, as source, to a browser. */
export function runPinnedScene(createWorld, stepsASecond) {
  const world = createWorld({ width: 120, height: 90 });
  for (let index = 0; index < 300; index++) {
    world.add({
      x: 3 + (index % 20) * 6,
      y: 3 + Math.floor(index / 20) * 6,
      vx: ((index * 37) % 41) - 20.3,
      vy: ((index * 53) % 43) - 21.1,
      radius: 0.4 + (index % 7) / 4,
      restitution: index % 11 ? 1 : 0.7,
      sensor: index % 50 === 9,
    });
  }
  world.add({ x: 60, y: 42, radius: 1, fixed: true });
  world.addSegment({ x1: 6, y1: 6, x2: 50, y2: 6.3 });
  for (let step = 1; step <= 10 * stepsASecond; step++) world.advanceTo(step / stepsASecond);
  return JSON.stringify([world.collisions, world.ids().map((id) => world.disc(id))]);
}
