/** The pairs, by id, whose touch has been reported and must not be again until they have parted. */
export type Touches = Map<number, Set<number>>;

/** Records that two bodies touch, or that they no longer do. */
export function setTouching(touches: Touches, a: number, b: number, touching: boolean): void {
  for (const id of [a, b]) {
    const partners = touches.get(id) ?? new Set();
    partners[touching ? 'add' : 'delete'](id === a ? b : a);
    if (partners.size > 0) touches.set(id, partners);
    else touches.delete(id);
  }
}
