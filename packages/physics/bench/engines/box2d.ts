import createBox2D from 'box2d3-wasm';
import { dampingOf, type Engine, FRAME, scaled, slabs } from './engine.js';

const METRES = 0.25;

const b2 = await createBox2D();

export const box2d: Engine = {
  name: 'box2d3-wasm',
  load(original) {
    const scene = scaled(original, METRES);
    const settings = b2.b2DefaultWorldDef();
    const { game } = scene;
    settings.gravity.Set(0, game?.gravity ?? 0);
    settings.enableSleep = game !== undefined;
    settings.enableContinuous = scene.discs.some((disc) => disc.bullet);
    settings.restitutionThreshold = game?.gravity ? 0.25 : 0;
    settings.maximumLinearSpeed = 1e4;
    const world = b2.b2CreateWorld(settings);
    const surface = b2.b2DefaultShapeDef();
    surface.material.friction = game?.friction ?? 0;
    surface.material.restitution = game?.restitution ?? 1;
    for (const { x, y, halfWidth, halfHeight } of slabs(scene)) {
      const wall = b2.b2DefaultBodyDef();
      wall.position.Set(x, y);
      const slab = b2.b2MakeBox(halfWidth, halfHeight);
      b2.b2CreatePolygonShape(b2.b2CreateBody(world, wall), surface, slab);
    }
    const definition = b2.b2DefaultBodyDef();
    definition.linearDamping = dampingOf(scene);
    definition.motionLocks.angularZ = true;
    const circle = new b2.b2Circle();
    const bodies = scene.discs.flatMap(({ x, y, vx, vy, radius, bullet = false, fixed }) => {
      definition.type = fixed ? b2.b2BodyType.b2_staticBody : b2.b2BodyType.b2_dynamicBody;
      definition.position.Set(x, y);
      definition.linearVelocity.Set(vx, vy);
      definition.isBullet = bullet;
      circle.radius = radius;
      const body = b2.b2CreateBody(world, definition);
      b2.b2CreateCircleShape(body, surface, circle);
      return fixed ? [] : [body];
    });
    return {
      frame(positions, steps) {
        for (let step = 0; step < steps; step++) b2.b2World_Step(world, FRAME / steps, 1);
        bodies.forEach((body, index) => {
          const position = b2.b2Body_GetPosition(body);
          positions[2 * index] = position.x / METRES;
          positions[2 * index + 1] = position.y / METRES;
          position.delete();
        });
      },
      velocities: () =>
        bodies
          .map((body) => b2.b2Body_GetLinearVelocity(body))
          .map(({ x, y }) => ({ x: x / METRES, y: y / METRES })),
      free: () => b2.b2DestroyWorld(world),
    };
  },
};
