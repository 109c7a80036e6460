import { Box, Circle, Settings, World } from 'planck';
import { dampingOf, type Engine, FRAME, scaled, slabs } from './engine.js';

const METRES = 0.25;

Settings.maxTranslation = 1000;

export const planck: Engine = {
  name: 'planck',
  load(original) {
    const scene = scaled(original, METRES);
    const continuousPhysics = scene.discs.some((disc) => disc.bullet);
    const { game } = scene;
    const surface = {
      density: 1,
      friction: game?.friction ?? 0,
      restitution: game?.restitution ?? 1,
    };
    Settings.velocityThreshold = game?.gravity ? 0.25 : 0;
    const world = new World({
      gravity: { x: 0, y: game?.gravity ?? 0 },
      allowSleep: game !== undefined,
      continuousPhysics,
    });
    for (const { x, y, halfWidth, halfHeight } of slabs(scene)) {
      world
        .createBody({ position: { x, y } })
        .createFixture(new Box(halfWidth, halfHeight), surface);
    }
    const bodies = scene.discs.flatMap(({ x, y, vx, vy, radius, bullet = false, fixed }) => {
      const body = world.createBody({
        type: fixed ? 'static' : 'dynamic',
        linearDamping: dampingOf(scene),
        position: { x, y },
        linearVelocity: { x: vx, y: vy },
        fixedRotation: true,
        bullet,
      });
      body.createFixture(new Circle(radius), surface);
      return fixed ? [] : [body];
    });
    return {
      frame(positions, steps) {
        for (let step = 0; step < steps; step++) world.step(FRAME / steps, 1, 1);
        bodies.forEach((body, index) => {
          positions[2 * index] = body.getPosition().x / METRES;
          positions[2 * index + 1] = body.getPosition().y / METRES;
        });
      },
      velocities: () =>
        bodies.map((body) =>
          body
            .getLinearVelocity()
            .clone()
            .mul(1 / METRES),
        ),
      free: () => undefined,
    };
  },
};
