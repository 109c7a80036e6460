/** The part of this package that an object comes from. */
type Origin = 'reference' | 'mutants';

/**
 * Tells a grader, if one is listening, that an object of ours is being made. A mark on the object
 * would not show through a wrapper, and a global symbol is the same in every copy of this package.
 */
export function announceOrigin(origin: Origin): void {
  const listeners = globalThis as Partial<Record<symbol, (origin: Origin) => void>>;
  listeners[Symbol.for('@x/atm.onCreate')]?.(origin);
}
