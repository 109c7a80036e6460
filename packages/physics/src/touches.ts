/** A touch ends only this many reaches out, so that rounding at its edge cannot report it twice. */
export const PARTED = 1.000001;

/**
 * The pairs, by id, whose touch has been reported and must not be again until they have parted, and
 * when it was.
 */
export type Touches = Map<number, Map<number, number>>;

/** Records that two bodies touched at a time, or with no time, that they no longer do. */
export function setTouching(touches: Touches, a: number, b: number, time?: number): void {
  for (const id of [a, b]) {
    const partners = touches.get(id) ?? new Map<number, number>();
    if (time === undefined) partners.delete(id === a ? b : a);
    else partners.set(id === a ? b : a, time);
    if (partners.size > 0) touches.set(id, partners);
    else touches.delete(id);
  }
}
