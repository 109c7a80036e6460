import type { Terms } from './terms.js';

/** Whether a pattern of `off` or `weights` names the rule. `*` stands for any text. */
export function matchesRule(pattern: string, id: string): boolean {
  // Not a regular expression, which would take exponential time on many stars.
  const [first = '', ...middle] = pattern.split('*');
  const last = middle.pop();
  if (last === undefined) return id === first;
  if (!id.startsWith(first)) return false;
  let from = first.length;
  for (const part of middle) {
    const at = id.indexOf(part, from);
    if (at < 0) return false;
    from = at + part.length;
  }
  return id.slice(from).endsWith(last);
}

/** The product of the weights that the assignment gives the rule. */
export const weightOf = ({ weights }: Pick<Terms, 'weights'>, id: string): number =>
  Object.entries(weights).reduce(
    (weight, [pattern, by]) => (matchesRule(pattern, id) ? weight * by : weight),
    1,
  );

/** Whether the assignment weighs the rule by its full id, which makes even an edge rule count. */
export const isNamed = ({ weights }: Pick<Terms, 'weights'>, id: string): boolean =>
  (weights[id] ?? 0) > 0;

/** Whether the assignment leaves the rule unjudged. */
export const isOff = ({ off }: Pick<Terms, 'off'>, id: string): boolean =>
  off.some((pattern) => matchesRule(pattern, id));
