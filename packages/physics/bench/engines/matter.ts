import Matter from 'matter-js';
import { dampingOf, type Engine, FRAME, inOneStep, scaled, slabs } from './engine.js';

const PIXELS = 10;

export const matter: Engine = {
  name: 'matter-js',
  settings: [...inOneStep(1, 2, 4, 8, 16), [2, 16], [4, 16]],
  open(scene, iterations) {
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
      gravity: { x: 0, y: (game?.gravity ?? 0) * PIXELS, scale: 1e-6 },
      enableSleeping: game !== undefined,
      positionIterations: iterations,
      velocityIterations: iterations,
      constraintIterations: 0,
    });
    for (const { x, y, halfWidth, halfHeight } of slabs(scene, PIXELS)) {
      const wall = { ...surface, isStatic: true };
      const slab = Matter.Bodies.rectangle(x, y, 2 * halfWidth, 2 * halfHeight, wall);
      Matter.Composite.add(engine.world, slab);
    }
    const bodies: Matter.Body[] = [];
    return {
      add(disc) {
        const { position, velocity, radius, spin, fixed } = scaled(disc, PIXELS);
        const options = { ...surface, isStatic: fixed };
        const body = Matter.Bodies.circle(position.x, position.y, radius, options);
        Matter.Body.setVelocity(body, Matter.Vector.mult(velocity, FRAME));
        Matter.Body.setAngularVelocity(body, spin * FRAME);
        Matter.Composite.add(engine.world, body);
        if (!fixed) bodies.push(body);
      },
      remove(index) {
        Matter.Composite.remove(engine.world, bodies.splice(index, 1));
        // It does not wake what lay on a body that has gone.
        for (const body of bodies) Matter.Sleeping.set(body, false);
      },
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
