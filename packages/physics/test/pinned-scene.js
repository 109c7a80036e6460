/** The SHA-256 of the text below. It must be the same in every release and JavaScript engine. */
export const PINNED_HASH = '48fd348d0908ddb84123ae15c7077cb9b2590591ecadb78e41e571652cd6ab87';

/** Runs a scene with no forces for ten seconds. It is also sent, as source, to a browser. */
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

/** The same for the text of `runPinnedForces`. */
export const PINNED_FORCES_HASH =
  '8e164bca865b668e0841bd17ef76df3b0ac2754a320fc22aa1975d0e96880d26';

/** Runs one scene under gravity and on cloth, with boxes, driven bodies, friction and a rack. */
export function runPinnedForces(createWorld, stepsASecond) {
  const states = [{ gravity: { x: 1, y: 30 } }, { deceleration: 3 }].map((forces) => {
    const materials = { restitution: 0.6, friction: 0.2, wallRestitution: { left: 0.1 } };
    const world = createWorld({ width: 30, height: 30, maxSpeed: 25, ...materials, ...forces });
    for (let row = 0; row < 4; row++) {
      for (let place = 0; place <= row; place++) {
        world.add({ x: 15 + row * Math.sqrt(3), y: 8 + 2 * place - row, radius: 1 });
      }
    }
    const cue = world.add({ x: 5, y: 8.1, vx: 24, radius: 1 });
    world.addBox({ x: 9, y: 20, width: 6, height: 2, sensor: true });
    world.addBox({ x: 1, y: 28, width: 2, height: 4, vx: 4 });
    world.set(world.addSegment({ x1: 18, y1: 18, x2: 26, y2: 16 }), { vy: -0.5 });
    world.set(world.add({ x: 25, y: 22, radius: 2, fixed: true }), { vx: -1 });
    const grow = () => world.collisions === 30 && world.resize(cue, 1.2);
    for (let step = 1; step <= 10 * stepsASecond; step++)
      world.advanceTo(step / stepsASecond, grow);
    return world.snapshot();
  });
  return JSON.stringify(states);
}
