import { type Body, Box, Circle, Settings, World } from 'planck';
import { dampingOf, type Engine, FRAME, inOneStep, scaled, slabs } from './engine.js';

const METRES = 0.25;

Settings.maxTranslation = 1000;

export const planck: Engine = {
  name: 'planck',
  settings: [...inOneStep(1, 2, 4, 8, 16), [2, 16], [4, 16]],
  open(scene, iterations) {
    const { game } = scene;
    const surface = {
      density: 1,
      friction: game?.friction ?? 0,
      restitution: game?.restitution ?? 1,
    };
    Settings.velocityThreshold = game?.gravity ? 0.25 : 0;
    const world = new World({
      gravity: { x: 0, y: (game?.gravity ?? 0) * METRES },
      allowSleep: game !== undefined,
      continuousPhysics: scene.discs.some((disc) => disc.bullet),
    });
    for (const { x, y, halfWidth, halfHeight } of slabs(scene, METRES)) {
      world
        .createBody({ position: { x, y } })
        .createFixture(new Box(halfWidth, halfHeight), surface);
    }
    const bodies: Body[] = [];
    return {
      add(disc) {
        const { position, velocity, radius, spin, bullet, fixed } = scaled(disc, METRES);
        const body = world.createBody({
          type: fixed ? 'static' : 'dynamic',
          linearDamping: dampingOf(scene),
          angularDamping: dampingOf(scene),
          position,
          linearVelocity: velocity,
          angularVelocity: spin,
          bullet,
        });
        body.createFixture(new Circle(radius), surface);
        if (!fixed) bodies.push(body);
      },
      remove: (index) => world.destroyBody(bodies.splice(index, 1)[0]!),
      frame(positions, steps) {
        for (let step = 0; step < steps; step++) world.step(FRAME / steps, iterations, iterations);
        bodies.forEach((body, index) => {
          positions[2 * index] = body.getPosition().x / METRES;
          positions[2 * index + 1] = body.getPosition().y / METRES;
        });
      },
      velocities: () =>
        bodies
          .map((body) => body.getLinearVelocity())
          .map(({ x, y }) => ({ x: x / METRES, y: y / METRES })),
      free: () => undefined,
    };
  },
};
