/** The pairs, by id, whose touch has been reported and must not be again until they have parted. */
export class Touches {
  readonly #partners = new Map<number, Set<number>>();

  get empty(): boolean {
    return this.#partners.size === 0;
  }

  has(a: number, b: number): boolean {
    return this.#partners.get(a)?.has(b) ?? false;
  }

  of(id: number): Iterable<number> {
    return this.#partners.get(id) ?? [];
  }

  add(a: number, b: number): void {
    this.#partners.set(a, (this.#partners.get(a) ?? new Set<number>()).add(b));
    this.#partners.set(b, (this.#partners.get(b) ?? new Set<number>()).add(a));
  }

  delete(a: number, b: number): void {
    this.#forget(a, b);
    this.#forget(b, a);
  }

  /** Each pair once, in order. */
  pairs(): [number, number][] {
    return [...this.#partners]
      .flatMap(([a, partners]) => [...partners].map((b): [number, number] => [a, b]))
      .filter(([a, b]) => a < b)
      .sort((p, q) => p[0] - q[0] || p[1] - q[1]);
  }

  #forget(a: number, b: number): void {
    const partners = this.#partners.get(a)!;
    partners.delete(b);
    if (partners.size === 0) this.#partners.delete(a);
  }
}
