import RAPIER from '@dimforge/rapier2d-simd-compat';
import { dampingOf, type Engine, FRAME, scaled, slabs } from './engine.js';

const METRES = 0.25;

await RAPIER.init();

export const rapier: Engine = {
  name: 'rapier2d-simd',
  load(original) {
    const scene = scaled(original, METRES);
    const { game } = scene;
    const surface = (collider: RAPIER.ColliderDesc) =>
      collider.setRestitution(game?.restitution ?? 1).setFriction(game?.friction ?? 0);
    const world = new RAPIER.World({ x: 0, y: game?.gravity ?? 0 });
    world.numSolverIterations = 1;
    for (const { x, y, halfWidth, halfHeight } of slabs(scene)) {
      const slab = RAPIER.ColliderDesc.cuboid(halfWidth, halfHeight).setTranslation(x, y);
      world.createCollider(surface(slab));
    }
    const bodies = scene.discs.flatMap(({ x, y, vx, vy, radius, bullet = false, fixed }) => {
      if (fixed) {
        world.createCollider(surface(RAPIER.ColliderDesc.ball(radius).setTranslation(x, y)));
        return [];
      }
      const body = world.createRigidBody(
        RAPIER.RigidBodyDesc.dynamic()
          .setTranslation(x, y)
          .setLinvel(vx, vy)
          .lockRotations()
          .setCanSleep(game !== undefined)
          .setLinearDamping(dampingOf(scene))
          .setCcdEnabled(bullet),
      );
      world.createCollider(surface(RAPIER.ColliderDesc.ball(radius)), body);
      return [body];
    });
    return {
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
