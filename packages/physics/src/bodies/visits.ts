/** A disc's stay in a sensor. It is kept after its end, so that its start is not found again. */
export interface Visit {
  readonly inside: boolean;
  /** When it began, or if it is over, when it ended. */
  readonly time: number;
}

/** By the id of either body, then by the other's. */
export type Visits = Map<number, Map<number, Visit>>;

/** Records a visit, or with none, forgets it. */
export function setVisit(visits: Visits, a: number, b: number, visit?: Visit): void {
  for (const id of [a, b]) {
    const partners = visits.get(id) ?? new Map<number, Visit>();
    if (visit) partners.set(a + b - id, visit);
    else partners.delete(a + b - id);
    if (partners.size > 0) visits.set(id, partners);
    else visits.delete(id);
  }
}
