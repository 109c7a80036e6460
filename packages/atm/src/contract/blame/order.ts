import type { FullRule } from '../rules/definition.js';

/** These rules and all that they rest on, each once and after its grounds. */
export function withGrounds(
  wanted: readonly FullRule[],
  rules: ReadonlyMap<string, FullRule>,
): FullRule[] {
  const ordered = new Set<FullRule>();
  function visit(rule: FullRule): void {
    if (ordered.has(rule)) return;
    for (const ground of rule.grounds) visit(rules.get(ground.rule)!);
    ordered.add(rule);
  }
  wanted.forEach(visit);
  return [...ordered];
}

/** The rules by id, in the order of running. Edge rules are last: NaN in a static field stays. */
export function inRunningOrder(rules: readonly FullRule[]): ReadonlyMap<string, FullRule> {
  const byId = (list: readonly FullRule[]) => new Map(list.map((rule) => [rule.id, rule]));
  const round = ({ isEdge, runsLate }: FullRule) => (isEdge ? 2 : runsLate ? 1 : 0);
  const inRounds = rules.toSorted((a, b) => round(a) - round(b));
  return byId(withGrounds(inRounds, byId(rules)));
}
