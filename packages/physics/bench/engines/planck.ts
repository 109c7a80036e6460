import { Box, Circle, Settings, World } from 'planck';
import { type Engine, FRAME, scaled, slabs } from './engine.js';

const METRES = 0.25;
const ELASTIC = { density: 1, friction: 0, restitution: 1 };

Settings.velocityThreshold = 0;
Settings.maxTranslation = 1000;

export const planck: Engine = {
  name: 'planck',
  load(original) {
    const scene = scaled(original, METRES);
    const continuousPhysics = scene.discs.some((disc) => disc.bullet);
    const world = new World({ gravity: { x: 0, y: 0 }, allowSleep: false, continuousPhysics });
    for (const { x, y, halfWidth, halfHeight } of slabs(scene)) {
      world
        .createBody({ position: { x, y } })
        .createFixture(new Box(halfWidth, halfHeight), ELASTIC);
    }
    const bodies = scene.discs.map(({ x, y, vx, vy, radius, bullet = false }) => {
      const body = world.createDynamicBody({
        position: { x, y },
        linearVelocity: { x: vx, y: vy },
        fixedRotation: true,
        bullet,
      });
      body.createFixture(new Circle(radius), ELASTIC);
      return body;
    });
    return {
      frame(positions) {
        world.step(FRAME, 1, 1);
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
