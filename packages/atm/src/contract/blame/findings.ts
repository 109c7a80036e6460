// The one mechanism of blame. A violation is a rule's own fault unless a replay or one of the
// rule's grounds explains it. A rule passes only if it has no violation and was tried in full.

import { COSTS } from '../harm.js';
import type { Harm } from '../report.js';
import type { Sighting } from '../rules/definition.js';
import type { Violation } from '../run/violation.js';
import type { Evidence } from './evidence.js';

/** How a rule that applies has fared. A `cause` is always a rule that failed. */
export type Finding =
  | { is: 'passed' }
  | { is: 'failed'; harm: Harm }
  | { is: 'inherited' | 'blocked' | 'incomplete'; cause: string };

function sightingOf(id: string, violation: Violation, { rules, active }: Evidence): Sighting {
  const rule = rules.get(id)!;
  const harm = rule.isEdge ? 'edge' : (rule.harmOf?.(violation.harm, active) ?? violation.harm);
  return { rule, violation, harm };
}

/** The rule whose fault explains this violation of the rule `id`, if one does. */
export function explanationOf(
  id: string,
  violation: Violation,
  evidence: Evidence,
): string | undefined {
  const own = sightingOf(id, violation, evidence);
  const ground = own.rule.grounds.find(
    ({ rule, explains }) =>
      evidence
        .violationsOf(rule)
        .some((other) => explains?.(own, sightingOf(rule, other, evidence))) &&
      evidence.mayExplain(rule, id),
  );
  return ground?.rule ?? violation.handedOnFrom;
}

/** The rule's gravest violation that nothing explains. */
export function faultOf(id: string, evidence: Evidence): Sighting | undefined {
  return evidence
    .violationsOf(id)
    .filter((violation) => !explanationOf(id, violation, evidence))
    .sort((a, b) => COSTS[b.harm] - COSTS[a.harm])
    .map((violation) => sightingOf(id, violation, evidence))[0];
}

/** The failed rule behind one that is broken. */
function rootOf(id: string, evidence: Evidence): string {
  if (faultOf(id, evidence)) return id;
  return rootOf(explanationOf(id, evidence.violationsOf(id)[0]!, evidence)!, evidence);
}

/** The failed rule that keeps this one from working at all, if one does. */
export function blockerOf(id: string, evidence: Evidence): string | undefined {
  const finding = findingOf(id, evidence);
  if (finding.is === 'failed') return finding.harm === 'useless' ? id : undefined;
  return finding.is === 'blocked' ? finding.cause : undefined;
}

/** The failed rule that would make a pass of this one worthless, if there is one. */
export function unmetNeedOf(id: string, evidence: Evidence): string | undefined {
  return (evidence.rules.get(id)!.needs ?? [])
    .map((need) => [need].flat().map((each) => blockerOf(each, evidence)))
    .find((blockers) => !blockers.includes(undefined))?.[0];
}

/** The first broken rule that kept some of this one's calls from being judged. */
function obstacleTo(id: string, evidence: Evidence): string | undefined {
  const { scripts, grounds } = evidence.rules.get(id)!;
  if (scripts || evidence.upheld.has(id)) return evidence.obstaclesTo(id)[0];
  // It is judged on the calls of its grounds, and none of those got as far as it.
  return grounds
    .flatMap(({ rule }) => (evidence.isBroken(rule) ? rule : evidence.obstaclesTo(rule)))
    .find((rule) => evidence.mayAnswerFor(rule, id));
}

/** The failed rule that could make a wrong call under this one look right, if there is one. */
function veilOver(id: string, evidence: Evidence): string | undefined {
  const veil = evidence.rules
    .get(id)!
    .grounds.find(({ rule, hides }) => hides && evidence.violationsOf(rule).some(hides));
  return veil && rootOf(veil.rule, evidence);
}

/** How the rule has fared, on the evidence so far. */
export function findingOf(id: string, evidence: Evidence): Finding {
  const fault = faultOf(id, evidence);
  if (fault) return { is: 'failed', harm: fault.harm };
  const isStub = (cause: string) => faultOf(cause, evidence)!.harm === 'useless';
  const veil = veilOver(id, evidence);
  const blocker = unmetNeedOf(id, evidence) ?? (veil && isStub(veil) ? veil : undefined);
  if (blocker) return { is: 'blocked', cause: blocker };

  const isUpheld = evidence.upheld.has(id);
  if (evidence.isBroken(id)) {
    const cause = rootOf(id, evidence);
    // Handing a call on to a stub shows nothing.
    return { is: !isUpheld && isStub(cause) ? 'blocked' : 'inherited', cause };
  }
  const obstacle = obstacleTo(id, evidence);
  const cause = obstacle ? rootOf(obstacle, evidence) : veil;
  if (!cause) return { is: 'passed' };
  if (!isUpheld) return { is: 'blocked', cause };
  return { is: evidence.tripped.has(id) ? 'inherited' : 'incomplete', cause };
}
