import { closest } from 'fastest-levenshtein';

/** The keys and list positions that lead to a place in an assignment. */
export type Path = readonly (string | number)[];

/** What is wrong with an assignment, and where. */
export interface Problem {
  path: Path;
  /** A sentence or two that can follow the place and a colon. */
  cause: string;
}

const MAX_QUOTED = 60;

/** A teacher's value as a message shows it. */
export function quote(value: unknown): string {
  if (Array.isArray(value)) return 'a list';
  if (typeof value === 'object' && value !== null) return 'an object';
  if (typeof value !== 'string') return String(value);
  return JSON.stringify(value.length > MAX_QUOTED ? `${value.slice(0, MAX_QUOTED)}…` : value);
}

/** The known name that is spelled most like this one, whatever the letter case. */
export function nearest(name: string, known: readonly string[]): string {
  const lower = known.map((each) => each.toLowerCase());
  const typed = name.slice(0, MAX_QUOTED).toLowerCase();
  // By edits alone, "lock" would be nearer to "off" than to "lockAfter".
  const extensions = lower.filter((each) => each.includes(typed));
  return known[lower.indexOf(closest(typed, extensions.length > 0 ? extensions : lower))]!;
}

/** Such as `unknown key "pinLenght". Did you mean "pinLength"?` */
export const unknownName = (kind: string, name: string, known: readonly string[]): string =>
  `unknown ${kind} ${quote(name)}. Did you mean "${nearest(name, known)}"?`;
