import RAPIER from '@dimforge/rapier2d-simd-compat';
import { dampingOf, type Engine, FRAME, inOneStep, scaled, slabs } from './engine.js';

const METRES = 0.25;
/** Its default of 30 lets a pile sink further, at the same cost. */
const CONTACT_HERTZ = 120;

await RAPIER.init();

export const rapier: Engine = {
  name: 'rapier2d-simd',
  settings: [...inOneStep(1, 2, 3, 4, 6, 8, 12, 16), [2, 12], [4, 12]],
  open(scene, iterations) {
    const { game } = scene;
    const surface = (collider: RAPIER.ColliderDesc) =>
      collider.setRestitution(game?.restitution ?? 1).setFriction(game?.friction ?? 0);
    const world = new RAPIER.World({ x: 0, y: (game?.gravity ?? 0) * METRES });
    world.numSolverIterations = iterations;
    if (game?.gravity) world.integrationParameters.contact_natural_frequency = CONTACT_HERTZ;
    for (const { x, y, halfWidth, halfHeight } of slabs(scene, METRES)) {
      const slab = RAPIER.ColliderDesc.cuboid(halfWidth, halfHeight).setTranslation(x, y);
      world.createCollider(surface(slab));
    }
    const bodies: RAPIER.RigidBody[] = [];
    return {
      add(disc) {
        const { position, velocity, radius, spin, bullet, fixed } = scaled(disc, METRES);
        const ball = surface(RAPIER.ColliderDesc.ball(radius));
        if (fixed) {
          world.createCollider(ball.setTranslation(position.x, position.y));
          return;
        }
        const body = world.createRigidBody(
          RAPIER.RigidBodyDesc.dynamic()
            .setTranslation(position.x, position.y)
            .setLinvel(velocity.x, velocity.y)
            .setAngvel(spin)
            .setCanSleep(game !== undefined)
            .setLinearDamping(dampingOf(scene))
            .setAngularDamping(dampingOf(scene))
            .setCcdEnabled(bullet),
        );
        world.createCollider(ball, body);
        bodies.push(body);
      },
      remove: (index) => world.removeRigidBody(bodies.splice(index, 1)[0]!),
      frame(positions, steps) {
        world.timestep = FRAME / steps;
        for (let step = 0; step < steps; step++) world.step();
        bodies.forEach((body, index) => {
          const { x, y } = body.translation();
          positions[2 * index] = x / METRES;
          positions[2 * index + 1] = y / METRES;
        });
      },
      velocities: () =>
        bodies.map((body) => ({ x: body.linvel().x / METRES, y: body.linvel().y / METRES })),
      free: () => world.free(),
    };
  },
};
