import { createWorld, type World } from '@x/physics';
import type { Scene } from '../scenes.js';
import { type Engine, FRAME } from './engine.js';

export function worldOf(scene: Scene, create = createWorld): World {
  const world = create({ ...scene, ...scene.game, gravity: { y: scene.game?.gravity } });
  for (const disc of scene.discs) world.add(disc);
  return world;
}

export const ours: Engine = {
  name: '@x/physics',
  load(scene) {
    const world = worldOf(scene);
    return {
      frame(positions) {
        world.advance(FRAME);
        world.positions(positions);
      },
      velocities: () => world.ids().map((id) => ({ x: world.disc(id).vx, y: world.disc(id).vy })),
      free: () => undefined,
    };
  },
};
