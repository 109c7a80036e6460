import type { Engine } from './engine.js';

const LOADERS: Record<string, () => Promise<Engine>> = {
  ours: async () => (await import('./ours.js')).ours,
  rapier: async () => (await import('./rapier.js')).rapier,
  box2d: async () => (await import('./box2d.js')).box2d,
  matter: async () => (await import('./matter.js')).matter,
  planck: async () => (await import('./planck.js')).planck,
};

export function loadEngine(key: string): Promise<Engine> {
  if (Object.hasOwn(LOADERS, key)) return LOADERS[key]!();
  throw new Error(`no engine "${key}": choose from ${Object.keys(LOADERS).join(', ')}`);
}

/** The keys of our engine and of these peers. */
export const keysWith = (peers: string) => ['ours', ...(peers === 'none' ? [] : peers.split(','))];
