import { positive } from '../check.js';
import type { WorldOptions } from '../types.js';
import { Bodies } from './bodies.js';
import { Forces } from './forces.js';
import { Scene } from './scene.js';
import { copyWalls, createWalls } from './walls.js';

export const WORLD_KEYS = [
  ...['width', 'height', 'restitution', 'wallRestitution', 'open', 'gravity', 'deceleration'],
  ...['sliding', 'friction', 'rollingResistance', 'spins', 'maxSpeed', 'eventBudget'],
];

export function createScene(options: WorldOptions): Scene {
  const { eventBudget } = options;
  if (eventBudget !== undefined) positive('eventBudget', eventBudget);
  return new Scene(createWalls(options), new Forces(options), new Bodies(), eventBudget);
}

export function copyScene(scene: Scene): Scene {
  const { walls, forces, bodies, eventBudget } = scene;
  const copy = new Scene(copyWalls(walls), forces, new Bodies(bodies), eventBudget);
  copy.now = scene.now;
  copy.carry = scene.carry;
  copy.nextId = scene.nextId;
  copy.collisions = scene.collisions;
  copy.nextTick = scene.nextTick;
  copy.pairwiseAt = scene.pairwiseAt;
  copy.curved = scene.curved;
  copy.pending = scene.pending.map((collision) => ({ ...collision }));
  for (const [id, partners] of scene.visits) copy.visits.set(id, new Map(partners));
  return copy;
}
