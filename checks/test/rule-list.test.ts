import { join } from 'node:path';
import { RULES, rulesOf } from '@x/atm/contract';
import { MUTANTS, VARIANTS } from '@x/atm/mutants';
import { expect, test } from 'vitest';
import { ROOT } from '../src/workspace.js';

const LAYERS = { account: 'Account', card: 'Card', atm: 'ATM' };

const table = (head, rows) =>
  [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');

const tableOf = (rules) =>
  table(
    ['Rule', 'Tier', 'What it demands'],
    rules.map(({ id, tier, description }) => [`\`${id}\``, tier, description]),
  );

const VARIED = { version: 1, overdraft: 500, maxWithdrawal: 2000, lockAfter: 3 };
const added = [VARIED, { version: 1, choices: VARIANTS.plain }]
  .flatMap((assignment) => rulesOf(assignment))
  .filter(({ id }) => !RULES.some((usual) => usual.id === id));

// To write the page again: npx vitest run rule-list --update
test('the rule list is the one in the code', async () => {
  const page = [
    '<!-- Generated from the code by checks/test/rule-list.test.ts. -->',
    '# The ATM contract: rules and mutants',
    `The contract has ${RULES.length} rules. \`core\` rules decide the verdict; \`edge\` rules are ` +
      'reported, and count only with `--strict`. "Refused" means that the call throws, or returns ' +
      '`false` (an account: returns), with nothing changed. [The handout](atm-handout.md) states ' +
      'the exercise, and [the manual of `@x/atm`](../packages/atm/README.md#the-mark) what each fault costs.',
    ...Object.entries(LAYERS).flatMap(([layer, title]) => [
      `## ${title}`,
      tableOf(RULES.filter((rule) => rule.layer === layer)),
    ]),
    '## Rules that an assignment adds',
    `These are in a report only under [an assignment](atm-assignment.md) that brings them. The wording here is for \`${JSON.stringify(VARIED)}\`, and for each choice settled as its first option. Each of the teacher's own tests is a core rule \`test.<name>\` too.`,
    tableOf(added),
    '## Mutants',
    `The ${MUTANTS.length} faulty implementations of \`@x/atm/mutants\`, on which tests are scored.`,
    table(
      ['Mutant', 'Fault', 'Breaks'],
      MUTANTS.map(({ id, description, rule }) => [`\`${id}\``, description, `\`${rule}\``]),
    ),
  ];
  await expect(`${page.join('\n\n')}\n`).toMatchFileSnapshot(join(ROOT, 'docs/atm-rules.md'));
});
