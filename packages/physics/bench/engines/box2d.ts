import createBox2D from 'box2d3-wasm';
import { dampingOf, type Engine, FRAME, inOneStep, scaled, slabs } from './engine.js';

const METRES = 0.25;
/** Its default of 30 needs more substeps to hold a pile up. It lowers this to what its substeps bear. */
const CONTACT_HERTZ = 240;

const b2 = await createBox2D();

export const box2d: Engine = {
  name: 'box2d3-wasm',
  settings: [...inOneStep(1, 2, 3, 4, 6, 8, 12, 16), [2, 12], [4, 12]],
  open(scene, substeps) {
    const { game } = scene;
    const settings = b2.b2DefaultWorldDef();
    settings.gravity.Set(0, (game?.gravity ?? 0) * METRES);
    settings.enableSleep = game !== undefined;
    settings.enableContinuous = scene.discs.some((disc) => disc.bullet);
    settings.restitutionThreshold = game?.gravity ? 0.25 : 0;
    settings.maximumLinearSpeed = 1e4;
    settings.contactHertz = CONTACT_HERTZ;
    const world = b2.b2CreateWorld(settings);
    const surface = b2.b2DefaultShapeDef();
    surface.material.friction = game?.friction ?? 0;
    surface.material.restitution = game?.restitution ?? 1;
    for (const { x, y, halfWidth, halfHeight } of slabs(scene, METRES)) {
      const wall = b2.b2DefaultBodyDef();
      wall.position.Set(x, y);
      const slab = b2.b2MakeBox(halfWidth, halfHeight);
      b2.b2CreatePolygonShape(b2.b2CreateBody(world, wall), surface, slab);
    }
    const definition = b2.b2DefaultBodyDef();
    definition.linearDamping = definition.angularDamping = dampingOf(scene);
    const circle = new b2.b2Circle();
    const bodies: ReturnType<typeof b2.b2CreateBody>[] = [];
    return {
      add(disc) {
        const { position, velocity, radius, spin, bullet, fixed } = scaled(disc, METRES);
        definition.type = fixed ? b2.b2BodyType.b2_staticBody : b2.b2BodyType.b2_dynamicBody;
        definition.position.Set(position.x, position.y);
        definition.linearVelocity.Set(velocity.x, velocity.y);
        definition.angularVelocity = spin;
        definition.isBullet = bullet;
        circle.radius = radius;
        const body = b2.b2CreateBody(world, definition);
        b2.b2CreateCircleShape(body, surface, circle);
        if (!fixed) bodies.push(body);
      },
      remove: (index) => b2.b2DestroyBody(bodies.splice(index, 1)[0]!),
      frame(positions, steps) {
        for (let step = 0; step < steps; step++) b2.b2World_Step(world, FRAME / steps, substeps);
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
