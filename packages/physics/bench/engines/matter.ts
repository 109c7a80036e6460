import Matter from 'matter-js';
import { dampingOf, type Engine, FRAME, scaled, slabs } from './engine.js';

const PIXELS = 10;

export const matter: Engine = {
  name: 'matter-js',
  load(original) {
    const scene = scaled(original, PIXELS);
    const { game } = scene;
    const surface = {
      restitution: game?.restitution ?? 1,
      friction: game?.friction ?? 0,
      frictionAir: dampingOf(scene) * FRAME,
      frictionStatic: 0,
      slop: 0.01,
    };
    // Slower contacts than this are treated as resting, and lose their bounce.
    Object.assign(Matter.Resolver, { _restingThresh: game?.gravity ? 0.2 : 0.001 });
    const engine = Matter.Engine.create({
      // Its time is in milliseconds.
      gravity: { x: 0, y: game?.gravity ?? 0, scale: 1e-6 },
      enableSleeping: game !== undefined,
      positionIterations: 1,
      velocityIterations: 1,
      constraintIterations: 0,
    });
    const walls = slabs(original).map(({ x, y, halfWidth, halfHeight }) =>
      Matter.Bodies.rectangle(
        x * PIXELS,
        y * PIXELS,
        2 * halfWidth * PIXELS,
        2 * halfHeight * PIXELS,
        {
          ...surface,
          isStatic: true,
        },
      ),
    );
    const all = scene.discs.map(({ x, y, vx, vy, radius, fixed = false }) => {
      const body = Matter.Bodies.circle(x, y, radius, {
        ...surface,
        inertia: Infinity,
        isStatic: fixed,
      });
      Matter.Body.setVelocity(body, { x: vx * FRAME, y: vy * FRAME });
      return body;
    });
    const bodies = all.filter((body) => !body.isStatic);
    Matter.Composite.add(engine.world, [...walls, ...all]);
    return {
      frame(positions, steps) {
        for (let step = 0; step < steps; step++)
          Matter.Engine.update(engine, (1000 * FRAME) / steps);
        bodies.forEach(({ position }, index) => {
          positions[2 * index] = position.x / PIXELS;
          positions[2 * index + 1] = position.y / PIXELS;
        });
      },
      velocities: () => bodies.map((body) => Matter.Vector.div(body.velocity, PIXELS * FRAME)),
      free: () => undefined,
    };
  },
};
