// Versions 1 and 2. Their discs did not spin, and hopped where today's lean. Only the shape changes
// here: the loader checks the values.

import { Flag } from '../bodies/layout.js';
import type { Scene } from '../bodies/scene.js';
import { setVisit } from '../bodies/visits.js';
import { Tuner } from '../broad-phase/tuner.js';
import { list, object } from '../check.js';
import { addContact } from '../contacts/lasting.js';
import { Forecast } from '../prediction/forecast.js';
import { neighbours } from '../prediction/neighbours.js';
import type { Snapshot } from '../types.js';
import { type SavedWorld, VERSION } from './format.js';

type Fields = Record<string, unknown>;

/** Version 1 lets a caller keep fields of their own in it, whatever their names. Only these count. */
const FIRST_KEYS = [
  ...['width', 'height', 'restitution', 'open', 'eventBudget', 'time', 'carry', 'nextId'],
  ...['collisions', 'bodies'],
];
const FIRST_BODY_KEYS = [
  'id',
  'since',
  'bouncedAt',
  'touching',
  'restitution',
  'group',
  'mask',
  'sensor',
];
const FIRST_DISC_KEYS = ['x', 'y', 'vx', 'vy', 'radius', 'mass', 'fixed', 'ignoreWalls'];
const FIRST_SEGMENT_KEYS = ['x1', 'y1', 'x2', 'y2'];
/** What version 2 kept for its hops, and for sensors. */
const RETIRED_KEYS = ['calm', 'burst', 'rattles', 'coasting', 'checkAt', 'touching', 'touchedAt'];
/** How far its sleepers could be from what they lay on, in radii. */
const SUPPORT_GAP = 0.05;

const keep = (fields: object, wanted: (key: string) => boolean): Fields =>
  Object.fromEntries(Object.entries(fields).filter(([key]) => wanted(key)));

const listed = (name: string, items: unknown) =>
  list(name, items as Fields[]).map((item) => object('a body', item));

export function migrate(snapshot: Snapshot): SavedWorld {
  const first = snapshot.version === 1;
  const {
    bodies,
    boxes = [],
    ...world
  } = keep(snapshot, (key) => !first || FIRST_KEYS.includes(key));
  const old: Fields[] = listed('bodies', bodies).map((body) => {
    const segment = 'x1' in body;
    const known = [...FIRST_BODY_KEYS, ...(segment ? FIRST_SEGMENT_KEYS : FIRST_DISC_KEYS)];
    return {
      ...keep(body, (key) => !first || known.includes(key)),
      kind: segment ? 'segment' : 'disc',
    };
  });
  for (const box of listed('boxes', boxes)) old.push({ ...box, kind: 'box' });
  old.sort((a, b) => Number(a.id) - Number(b.id));
  return {
    collisions: 0,
    pending: [],
    ...world,
    version: VERSION,
    spins: false,
    bodies: old.map((body) => migrateBody(body, snapshot.time)),
    contacts: [],
    visits: old.flatMap(({ id, touching, touchedAt = [] }) =>
      list('touching', touching as number[]).map((other, index) => ({
        a: other,
        b: id,
        inside: true,
        time: list('touchedAt', touchedAt as number[])[index] ?? 0,
      })),
    ),
  } as unknown as SavedWorld;
}

function migrateBody(old: Fields, time: number): Fields {
  const body = keep(old, (key) => !RETIRED_KEYS.includes(key));
  // A sleeper whose support was to be checked may have none.
  if (old.checkAt !== undefined) return { ...body, asleep: false, since: time };
  if (old.coasting !== true) return body;
  // It went straight for a moment, so its fall starts now.
  const { x, y, vx, vy, since } = old as Record<'x' | 'y' | 'vx' | 'vy' | 'since', number>;
  return { ...body, x: x + vx * (time - since), y: y + vy * (time - since), since: time };
}

/** Works out what the old versions left to be found later: what sleepers lie on, and who has left. */
export function findSupports(scene: Scene): void {
  const { bodies, visits } = scene;
  for (const [id, partners] of visits) {
    for (const other of partners.keys()) {
      if (!scene.apart(bodies.find(id), bodies.find(other))) continue;
      setVisit(visits, id, other, { inside: false, time: scene.now });
    }
  }
  const sleepers = bodies.slotsWithout(0).filter((slot) => bodies.is(slot, Flag.Asleep));
  if (sleepers.length === 0) return;
  const forecast = new Forecast(scene, new Tuner(scene));
  for (const disc of sleepers) {
    for (const other of neighbours(scene, forecast, disc, SUPPORT_GAP)) {
      const still = other < 0 || bodies.is(other, Flag.Asleep | Flag.Fixed);
      const driven = bodies.eitherIs(disc, other, Flag.Driven);
      if (!still || driven || bodies.contacts.between(disc, other)) continue;
      addContact(scene, disc, other).reportedAt = scene.now;
    }
  }
}
