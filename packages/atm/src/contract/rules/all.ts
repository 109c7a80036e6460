import { type Terms, termsOf } from '../../assignment/terms.js';
import { deepFreeze } from '../../freeze.js';
import { type Layer, type MethodId, METHODS } from '../methods.js';
import type { Rule } from '../report.js';
import { accountRules } from './account-rules.js';
import { atmRules } from './atm-rules.js';
import { cardRules } from './card-rules.js';
import { choiceRules } from './choice-rules.js';
import type { Definition } from './definition.js';
import { sequences } from './sequences.js';

/** A rule as the contract runs it. */
export type FullRule = Definition & Rule;

const OBJECTS = {
  account: 'accounts',
  card: 'cards and accounts',
  atm: 'ATMs, cards and accounts',
};

/** The one place where an id is taken apart: `layer.method.kind`, or `layer.kind`. */
function complete(layer: Layer, definition: Definition): FullRule {
  const { id, tier = 'core', inherits = [] } = definition;
  const prefix = id.split('.', 2).join('.');
  const method = Object.hasOwn(METHODS, prefix) ? (prefix as MethodId) : undefined;
  const kind = id.slice((method ?? layer).length + 1) || undefined;
  const wrongTypes = tier === 'edge' ? [`${layer}.types`] : [];
  const others = [...wrongTypes, ...inherits].filter((other) => other !== id);
  return { ...definition, tier, layer, method, kind, inherits: others };
}

/** Every rule under these terms, in the order of a report: layer by layer, core before edge. */
export function defineRules(terms: Terms): FullRule[] {
  const layers = [
    ['account', accountRules],
    ['card', cardRules],
    ['atm', atmRules],
  ] as const;
  return layers.flatMap(([layer, rulesOfLayer]) => {
    const own = [...rulesOfLayer(terms), ...choiceRules(layer, terms)];
    const long: Definition = {
      id: `${layer}.sequences`,
      description: `The rules still hold over long runs of calls on several ${OBJECTS[layer]}.`,
      scripts: (random) => sequences(layer, terms, random),
      avoidsKnownFaults: true,
      judgedByAnyCall: true,
      ownsFaults: true,
    };
    const edge = own.filter(({ tier }) => tier === 'edge');
    const core = own.filter(({ tier }) => tier !== 'edge');
    return [...core, ...edge, long].map((rule) => complete(layer, rule));
  });
}

export function publicRule({ id, tier, layer, description, method, kind, choice }: Rule): Rule {
  const given = { ...(method && { method }), ...(kind && { kind }), ...(choice && { choice }) };
  return { id, tier, layer, description, ...given };
}

const usualRules = () => deepFreeze(defineRules(termsOf()).map(publicRule));

/** Every rule of the usual assignment, in the order of a report. */
export const RULES: readonly Rule[] = /* @__PURE__ */ usualRules();
