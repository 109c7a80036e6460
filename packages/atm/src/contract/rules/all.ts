import type { Layer, Rule } from '../report.js';
import { accountRules } from './account-rules.js';
import { atmRules } from './atm-rules.js';
import { cardRules } from './card-rules.js';
import type { Definition } from './definition.js';
import { sequences } from './sequences.js';

const OBJECTS = {
  account: 'accounts',
  card: 'cards and accounts',
  atm: 'ATMs, cards and accounts',
};

const isCore = ({ tier }: Definition): boolean => tier !== 'edge';

/** Every rule, in the order of judging: a layer's own rules, then its sequences, then the next layer. */
export function defineRules(): Definition[] {
  const rules: Definition[] = [];
  const sharedState: string[] = [];
  const layers: [Layer, Definition[]][] = [
    ['account', accountRules()],
    ['card', cardRules()],
    ['atm', atmRules()],
  ];
  for (const [layer, own] of layers) {
    // Objects that share their state carry it from script to script, and so break any rule.
    sharedState.push(`${layer}.independent`);
    // Edge rules come last, so that a core fault is known before it can be taken for theirs.
    for (const rule of [...own.filter(isCore), ...own.filter((rule) => !isCore(rule))]) {
      const wrongTypes = isCore(rule) ? [] : [`${layer}.types`];
      rules.push({ ...rule, inherits: [...sharedState, ...wrongTypes, ...(rule.inherits ?? [])] });
    }
    rules.push({
      id: `${layer}.sequences`,
      description: `The rules still hold over long runs of calls on several ${OBJECTS[layer]}.`,
      scripts: (sample) => sequences(layer, sample),
      needs: rules.filter(isCore).map(({ id }) => id),
      ownsFaults: true,
    });
  }
  // Rules made from a pattern may name one that its layer does not have.
  const ids = new Set(rules.map(({ id }) => id));
  return rules.map((rule) => ({
    ...rule,
    inherits: rule.inherits?.filter((id) => ids.has(id) && id !== rule.id),
  }));
}

export function publicRule({ id, tier = 'core', description }: Definition): Rule {
  return { id, tier, layer: id.split('.')[0] as Layer, description };
}

/** Every rule of the contract, in the order of a report. */
export const RULES: readonly Rule[] = /* @__PURE__ */ defineRules().map(publicRule);
