import Matter from 'matter-js';
import { type Engine, FRAME, scaled, slabs } from './engine.js';

const PIXELS = 10;
const ELASTIC = { restitution: 1, friction: 0, frictionAir: 0, frictionStatic: 0, slop: 0.01 };

// Slower contacts than this are treated as resting, and lose their bounce.
Object.assign(Matter.Resolver, { _restingThresh: 0.001 });

export const matter: Engine = {
  name: 'matter-js',
  load(original) {
    const scene = scaled(original, PIXELS);
    const engine = Matter.Engine.create({
      gravity: { x: 0, y: 0 },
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
          ...ELASTIC,
          isStatic: true,
        },
      ),
    );
    const bodies = scene.discs.map(({ x, y, vx, vy, radius }) => {
      const body = Matter.Bodies.circle(x, y, radius, { ...ELASTIC, inertia: Infinity });
      Matter.Body.setVelocity(body, { x: vx * FRAME, y: vy * FRAME });
      return body;
    });
    Matter.Composite.add(engine.world, [...walls, ...bodies]);
    return {
      frame(positions) {
        Matter.Engine.update(engine, 1000 * FRAME);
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
