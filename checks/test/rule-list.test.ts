import { join } from 'node:path';
import { RULES } from '@x/atm/contract';
import { MUTANTS } from '@x/atm/mutants';
import { expect, test } from 'vitest';
import { ROOT } from '../src/workspace.js';

const LAYERS = { account: 'Account', card: 'Card', atm: 'ATM' };

const table = (head, rows) =>
  [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');

const rulesOf = (layer) =>
  table(
    ['Rule', 'Tier', 'What it demands'],
    RULES.filter((rule) => rule.layer === layer).map(({ id, tier, description }) => [
      `\`${id}\``,
      tier,
      description,
    ]),
  );

// To write the page again: npx vitest run rule-list --update
test('the rule list is the one in the code', async () => {
  const page = [
    '<!-- Generated from the code by checks/test/rule-list.test.ts. -->',
    '# The ATM contract: rules and mutants',
    `The contract has ${RULES.length} rules. \`core\` rules decide the verdict; \`edge\` rules are ` +
      'reported, and count only with `--strict`. "Refused" means that the call throws, or returns ' +
      '`false` (an account: returns), with nothing changed. [The manual of `@x/atm`]' +
      '(../packages/atm/README.md#the-contract) says what else is left to the implementation.',
    ...Object.entries(LAYERS).flatMap(([layer, title]) => [`## ${title}`, rulesOf(layer)]),
    '## Mutants',
    `The ${MUTANTS.length} faulty implementations of \`@x/atm/mutants\`, on which tests are scored.`,
    table(
      ['Mutant', 'Fault', 'Breaks'],
      MUTANTS.map(({ id, description, rule }) => [`\`${id}\``, description, `\`${rule}\``]),
    ),
  ];
  await expect(`${page.join('\n\n')}\n`).toMatchFileSnapshot(join(ROOT, 'docs/atm-rules.md'));
});
