import { inPolish, LAYERS, type MethodId, METHODS, rulesOf, isOff } from '@x/atm/contract';
import type { Exercise } from './exercise.js';

/** What the assignment does not judge: whole methods by name, and other rules by their sentence. */
export function offItems({ assignment, facts, starter, lang, wording }: Exercise): string[] {
  // The starters' methods are synchronous, so their calls never overlap.
  const applicable = rulesOf(assignment).filter(({ kind }) => kind !== 'overlap');
  const english = { rules: applicable, assignment };
  const { rules } = lang === 'pl' ? inPolish(english) : english;
  const isJudged = (id: MethodId) =>
    rules.some((rule) => rule.method === id && !isOff(facts, rule.id));
  const items = rules
    .filter(
      ({ id, method }) => isOff(facts, id) && (!method || METHODS[method].since <= facts.edition),
    )
    .map(({ method, description }) => {
      if (!method || isJudged(method)) return description;
      const { className } = LAYERS[METHODS[method].layer];
      return wording.off.method(`\`${className}.${starter.methodName(METHODS[method])}\``);
    });
  return [...new Set(items)];
}
