import { isNamed } from '../../assignment/patterns.js';
import { type Terms, termsOf } from '../../assignment/terms.js';
import { deepFreeze } from '../../freeze.js';
import { type Layer, type MethodId, METHODS } from '../methods.js';
import type { Rule } from '../report.js';
import { accountRules } from './account-rules.js';
import { atmRules } from './atm-rules.js';
import { cardRules } from './card-rules.js';
import { choiceRules } from './choice-rules.js';
import type { Definition, FullRule, Ground } from './definition.js';
import {
  callsTo,
  exactBalances,
  first,
  ownBalances,
  ownCards,
  ownSessions,
  readableBalances,
  sameAnswer,
  sameMethod,
  seenThrough,
  showsHere,
} from './grounds.js';
import { sequenceRule } from './sequences.js';

type Placed = Omit<FullRule, 'grounds'>;

/** What nearly every script stands on, from the bottom up. */
const FOUNDATIONS: Record<Layer, readonly Ground[]> = {
  account: [
    first('account.create'),
    ownBalances,
    first('account.empty'),
    readableBalances,
    first('account.deposit'),
    exactBalances,
  ],
  card: [first('card.create'), ownCards, first('card.pin-check')],
  atm: [first('card.link'), first('atm.create'), first('atm.login')],
};

/** The one place where an id is taken apart: `layer.method.kind`, or `layer.kind`. */
function place(layer: Layer, definition: Definition, terms: Terms): Placed {
  const { id, isEdge } = definition;
  const prefix = id.split('.', 2).join('.');
  const method = Object.hasOwn(METHODS, prefix) ? (prefix as MethodId) : undefined;
  const kind = id.slice((method ?? layer).length + 1) || undefined;
  const tier = isEdge && !isNamed(terms, id) ? 'edge' : 'core';
  const harmOf: Definition['harmOf'] = (harm, active) => (active.has(id) ? harm : 'useless');
  return { ...(id === method && { harmOf }), ...definition, tier, layer, method, kind };
}

function foundationsOf({ id, layer, method }: Placed): Ground[] {
  const { account, card, atm } = FOUNDATIONS;
  const all = [
    ...account,
    ...(layer === 'account' ? [] : card),
    ...(layer === 'atm' ? atm : []),
    ...(layer === 'atm' && id !== method ? [ownSessions] : []),
  ];
  const own = all.findIndex(({ rule }) => rule === id);
  return own < 0 ? all : all.slice(0, own);
}

/** What a case rests on for being a case of its method. */
function groundsInMethod(rule: Placed, rules: readonly Placed[]): Ground[] {
  const { id, method, kind } = rule;
  if (!method) return [];
  const lower = rules.find((other) => other.id === method)!.handsOnTo ?? [];
  // Two wrong methods can make a right one, as when one books nothing and the other twice.
  if (!kind) return lower.map(seenThrough);
  const below = lower.map((each) => first(id.replace(method, each)));
  const siblings = rules
    .slice(0, rules.indexOf(rule))
    .filter((other) => other.method === method && other.refuses && !other.runsLate);
  return [
    callsTo(method),
    ...below,
    ...(rule.refuses ? siblings.map((other) => sameAnswer(other.id)) : []),
  ];
}

/** The rules on whose calls a rule without scripts is judged, or whose calls a long run mixes. */
function groundsInCalls(rule: Placed, rules: readonly Placed[]): Ground[] {
  const usual = (other: Placed) => !other.isEdge && !other.runsLate;
  if (rule.kind === 'sequences') {
    const before = rules.slice(0, rules.indexOf(rule)).filter(usual);
    return before.map(({ id }) => sameMethod(id));
  }
  if (rule.scripts) return [];
  return rules
    .filter((other) => other.scripts && usual(other) && other.layer === rule.layer)
    .filter(({ method }) => method && method === (rule.method ?? method))
    .map(({ id }) => first(id));
}

function groundsOf(rule: Placed, rules: readonly Placed[]): Ground[] {
  const { layer, isEdge, needs = [], restsOn = [] } = rule;
  return [
    ...foundationsOf(rule),
    ...groundsInMethod(rule, rules),
    ...(isEdge ? [showsHere(`${layer}.types`)] : []),
    ...restsOn.map((ground) => (typeof ground === 'string' ? showsHere(ground) : ground)),
    ...needs.flat().map(first),
    ...groundsInCalls(rule, rules),
  ];
}

/** Every rule under these terms, in the order of a report: layer by layer, core before edge. */
export function listRules(terms: Terms): Placed[] {
  const layers = [
    ['account', accountRules],
    ['card', cardRules],
    ['atm', atmRules],
  ] as const;
  return layers.flatMap(([layer, rulesOfLayer]) => {
    const own = [...rulesOfLayer(terms), ...choiceRules(layer, terms)];
    const core = own.filter(({ isEdge }) => !isEdge);
    const edge = own.filter(({ isEdge }) => isEdge);
    return [...core, ...edge, sequenceRule(layer, terms)].map((rule) => place(layer, rule, terms));
  });
}

// A class is judged under one assignment, and finding the grounds takes a tenth of a run.
let latest: { key: string; rules: readonly FullRule[] } | undefined;

/** The same, each with its grounds. A ground that these terms do not have is left out. */
export function defineRules(terms: Terms): readonly FullRule[] {
  const key = JSON.stringify(terms);
  if (latest?.key === key) return latest.rules;
  // A copy, since a report hands its assignment to the caller, who may change it.
  const placed = listRules({ ...terms, choices: { ...terms.choices } });
  const ids = new Set(placed.map(({ id }) => id));
  const rules = placed.map((rule) => ({
    ...rule,
    grounds: groundsOf(rule, placed).filter(({ rule: id }) => id !== rule.id && ids.has(id)),
  }));
  latest = { key, rules };
  return rules;
}

export function publicRule({ id, tier, layer, description, method, kind, choice }: Rule): Rule {
  const given = { ...(method && { method }), ...(kind && { kind }), ...(choice && { choice }) };
  return { id, tier, layer, description, ...given };
}

const usualRules = () => deepFreeze(listRules(termsOf()).map(publicRule));

/** Every rule of the usual assignment, in the order of a report. */
export const RULES: readonly Rule[] = /* @__PURE__ */ usualRules();
