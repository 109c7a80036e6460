import { isHarmless } from '../harm.js';
import { type MethodId, METHODS, takes } from '../methods.js';
import type { Harm } from '../report.js';
import type { FullRule } from '../rules/all.js';
import type { Evidence } from './evidence.js';

/** How a rule that applies has fared. The cause of a skip is a rule that failed. */
export type Finding =
  | { status: 'passed' }
  | { status: 'failed'; harm: Harm }
  | { status: 'skipped'; reasonCode: 'blocked' | 'inherited'; cause: string };

const PASSED: Finding = { status: 'passed' };

/** What the violation of a rule does. */
function harmOf(rule: FullRule, evidence: Evidence): Harm {
  const { harm } = evidence.violations.get(rule.id)!;
  if (rule.tier === 'edge') return 'edge';
  if (rule.id === rule.method && !evidence.active.has(rule.method)) return 'useless';
  if (rule.kind === 'types' && evidence.active.has('account.balance')) return 'answer';
  return rule.harms?.[harm] ?? harm;
}

/** The rules whose fault would show in this one's violation, the likeliest first. */
function suspects(rule: FullRule, evidence: Evidence): string[] {
  const { call, demand, harm } = evidence.violations.get(rule.id)!;
  if (!call || !demand || rule.kind === 'independent') return [...rule.inherits!];
  const basic = evidence.violations.get(call.call);
  const isStub = basic && !evidence.active.has(call.call);
  // A method that books wrongly may still check rightly, so a missing check is a fault of its own.
  const isSameFault = demand.mustRefuse
    ? harm === 'answer' && basic?.harm === 'answer'
    : !rule.choice;
  // A method that always says true is wrong under each rule that demands a refusal.
  const saysTrue = (id: string) => {
    const other = evidence.violations.get(id);
    return other?.harm === 'answer' && other.demand?.mustRefuse && other.call?.call === call.call;
  };
  const ids = [...evidence.rules.keys()];
  const earlier = saysTrue(rule.id) ? ids.slice(0, ids.indexOf(rule.id)).filter(saysTrue) : [];
  return [...(isStub || isSameFault ? [call.call] : []), ...rule.inherits!, ...earlier];
}

/** The other violated rule that this one's violation most likely follows from, if any. */
function inheritedFrom(rule: FullRule, evidence: Evidence): string | undefined {
  const traced = evidence.tracedTo.get(rule.id);
  if (traced !== undefined && evidence.violations.has(traced)) return traced;
  const harm = harmOf(rule, evidence);
  if (harm === 'useless') return undefined;
  return suspects(rule, evidence).find((id) => {
    if (id === rule.id || !evidence.violations.has(id)) return false;
    if (!evidence.isCore(id) && rule.tier === 'core') return false;
    // Within a class, a fault that moves no money cannot account for one that does.
    const other = evidence.rules.get(id)!;
    const isLighter = isHarmless(harmOf(other, evidence)) && !isHarmless(harm);
    return !isLighter || other.layer !== rule.layer || harm === 'edge' || harm === 'choice';
  });
}

/** The failed rule behind one that is broken or in the way. */
function rootOf(id: string, evidence: Evidence, passedBy: readonly string[] = []): string {
  const next = evidence.violations.has(id)
    ? inheritedFrom(evidence.rules.get(id)!, evidence)
    : (evidence.excuses.get(id)?.cause ?? evidence.obstacles.get(id));
  if (next === undefined) return id;
  const path = [...passedBy, id];
  if (!path.includes(next)) return rootOf(next, evidence, path);
  // Rules that blame each other: the first in the report answers for all, so that one of them fails.
  const circle = path.slice(path.indexOf(next));
  return (
    [...evidence.rules.keys()].find(
      (each) => circle.includes(each) && evidence.violations.has(each),
    ) ?? id
  );
}

function isUseless(id: string, evidence: Evidence): boolean {
  return evidence.violations.has(id) && harmOf(evidence.rules.get(id)!, evidence) === 'useless';
}

/** The failed rule that kept this one from working at all, if one did. */
export function blockerOf(id: string, evidence: Evidence): string | undefined {
  const finding = findingOf(id, evidence);
  if (finding.status === 'passed') return undefined;
  if (finding.status === 'failed') return finding.harm === 'useless' ? id : undefined;
  const { cause, reasonCode } = finding;
  return reasonCode === 'blocked' || isUseless(cause, evidence) ? cause : undefined;
}

/** The failed rule that makes a pass of this one worthless, if there is one. */
function unmetNeed({ needs = [] }: FullRule, evidence: Evidence): string | undefined {
  return needs.map((id) => blockerOf(id, evidence)).find((cause) => cause !== undefined);
}

/** How the rule has fared, on the evidence so far. */
function findingOf(id: string, evidence: Evidence): Finding {
  const rule = evidence.rules.get(id)!;
  const skipped = (reasonCode: 'blocked' | 'inherited', from: string): Finding => ({
    status: 'skipped',
    reasonCode,
    cause: rootOf(from, evidence),
  });
  if (evidence.violations.has(id)) {
    if (rootOf(id, evidence) !== id) return skipped('inherited', id);
    return { status: 'failed', harm: harmOf(rule, evidence) };
  }
  const unmet = unmetNeed(rule, evidence);
  if (unmet) return skipped('blocked', unmet);
  if (evidence.upheld.has(id)) return PASSED;
  const excuse = evidence.excuses.get(id);
  if (excuse) {
    // Handing a call on to a stub shows nothing.
    const isJudged = excuse.isHandedOn && !isUseless(rootOf(id, evidence), evidence);
    return isJudged ? PASSED : skipped('inherited', id);
  }
  return evidence.obstacles.has(id) ? skipped('blocked', id) : PASSED;
}

/** The same at the end of a run, when it is known whether any money ever went through a link. */
export function finalFindingOf(id: string, evidence: Evidence): Finding {
  const finding = findingOf(id, evidence);
  const usesLink = (method: MethodId) =>
    METHODS[method].layer !== 'account' && takes(method, 'amount');
  if (id !== 'card.link' || finding.status !== 'passed' || [...evidence.active].some(usesLink)) {
    return finding;
  }
  const cause = blockerOf('card.deposit', evidence);
  return cause === undefined ? finding : { status: 'skipped', reasonCode: 'blocked', cause };
}
