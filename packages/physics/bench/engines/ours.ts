import { createWorld, type World } from '@x/physics';
import type { Scene, SceneDisc } from '../scenes.js';
import { CHEAPEST, type Engine, FRAME } from './engine.js';

function emptyWorld({ width, height, game }: Scene, create = createWorld): World {
  return create({ width, height, ...game, gravity: { y: game?.gravity } });
}

const optionsOf = ({ x, y, vx, vy, radius, fixed, mask, spin, rollX }: SceneDisc) => ({
  ...{ x, y, vx, vy, radius },
  ...{ fixed, mask, spin, rollX },
});

export function worldOf(scene: Scene, create = createWorld): World {
  const world = emptyWorld(scene, create);
  for (const disc of scene.discs) world.add(optionsOf(disc));
  return world;
}

export const ours: Engine = {
  name: '@x/physics',
  settings: [CHEAPEST],
  open(scene) {
    const world = emptyWorld(scene);
    const ids: number[] = [];
    return {
      add: (disc) => ids.push(world.add(optionsOf(disc))),
      remove: (index) => world.remove(ids.splice(index, 1)[0]!),
      frame(positions) {
        world.advance(FRAME);
        world.positions(positions);
      },
      velocities: () => ids.map((id) => ({ x: world.disc(id).vx, y: world.disc(id).vy })),
      free: () => undefined,
    };
  },
};
