import { Detail, Flag, Motion, motionAt } from '../bodies/layout.js';
import { readBody } from '../bodies/read.js';
import type { Scene } from '../bodies/scene.js';
import { WALLS } from '../bodies/walls.js';
import { storable } from '../check.js';
import { LEANING, type SavedBody, type SavedWorld, VERSION } from './format.js';

export function saveScene(scene: Scene): SavedWorld {
  const { walls, forces, bodies, eventBudget } = scene;
  const { deceleration, sliding, friction, rollingResistance, spins, maxSpeed } = forces;
  const visits = [...scene.visits].flatMap(([a, partners]) =>
    [...partners].filter(([b]) => a < b).map(([b, visit]) => ({ a, b, ...visit })),
  );
  return {
    version: VERSION,
    width: walls.width,
    height: walls.height,
    restitution: walls.restitution,
    wallRestitution: Object.fromEntries(WALLS.map((wall, at) => [wall, walls.restitutions[at]])),
    open: WALLS.filter((_, at) => !Number.isFinite(walls.lines[at])),
    gravity: { x: forces.gravityX, y: forces.gravityY },
    deceleration,
    sliding,
    friction,
    spins,
    ...(rollingResistance !== undefined && { rollingResistance }),
    ...(maxSpeed < Infinity && { maxSpeed }),
    ...(eventBudget !== undefined && { eventBudget }),
    time: scene.now,
    carry: scene.carry,
    nextId: scene.nextId,
    collisions: scene.collisions,
    bodies: bodies.slotsWithout(0).map((slot) => saveBody(scene, slot)),
    contacts: bodies.contacts
      .all()
      .map(({ a, b, load, friction, rolling, peak, keptUntil, reportedAt, owed }) => ({
        a: bodies.idAt(a),
        b: scene.nameOf(b),
        load: storable(load),
        friction: storable(friction),
        rolling: storable(rolling),
        peak,
        keptUntil,
        reportedAt,
        owed,
      })),
    visits: visits.sort((p, q) => p.a - q.a || p.b - q.b),
    pending: scene.pending.map((collision) => ({ ...collision })),
    pairwise: scene.pairwiseAt === scene.now,
  };
}

function saveBody({ bodies }: Scene, slot: number): SavedBody {
  const since = bodies.since(slot);
  const detail = (field: Detail) => storable(bodies.detail(slot, field));
  const state = { id: bodies.idAt(slot), since, bouncedAt: detail(Detail.BouncedAt) };
  const body: SavedBody = Object.assign(state, readBody(bodies, slot, since));
  if (body.data === undefined) delete body.data;
  if (detail(Detail.Rattles) > 0) body.rattles = detail(Detail.Rattles);
  if (detail(Detail.RattledAt) > 0) body.rattledAt = detail(Detail.RattledAt);
  if (bodies.is(slot, Flag.Steered)) body.steered = true;
  if (bodies.is(slot, Flag.Asleep)) body.asleep = true;
  if (bodies.is(slot, Flag.Crowded)) body.crowded = true;
  if (!bodies.is(slot, Flag.Leaning)) return body;
  body.leaning = {
    until: detail(Detail.Until),
    calmSince: detail(Detail.CalmSince),
    pathVx: storable(bodies.motion[motionAt(slot) + Motion.Vx]!),
    pathVy: storable(bodies.motion[motionAt(slot) + Motion.Vy]!),
    vx: detail(LEANING.vx),
    vy: detail(LEANING.vy),
    spin: detail(LEANING.spin),
    rollX: detail(LEANING.rollX),
    rollY: detail(LEANING.rollY),
  };
  return body;
}
