import { join } from 'node:path';
import { RULES, rulesOf } from '@x/atm/contract';
import { MUTANTS, RACY_MUTANTS, VARIANTS } from '@x/atm/mutants';
import { expect, test } from 'vitest';
import { ROOT } from '../src/workspace.js';

const LAYERS = { account: 'Account', card: 'Card', atm: 'ATM' };

const table = (head, rows) =>
  [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');

const nameOf = ({ id, tier }) => `\`${id}\`${tier === 'edge' ? ' (edge)' : ''}`;

const mutantsOf = (id) =>
  [...MUTANTS, ...RACY_MUTANTS]
    .filter(({ rule }) => rule === id)
    .map((mutant) => `\`${mutant.id}\``)
    .join(', ');

const VARIED = { version: 1, overdraft: 500, maxWithdrawal: 2000, lockAfter: 3 };
const added = [VARIED, { version: 1, choices: VARIANTS.plain }]
  .flatMap((assignment) => rulesOf(assignment))
  .filter(({ id }) => !RULES.some((usual) => usual.id === id));

// To write the page again: npx vitest run rule-list --update
test('the rule list is the one in the code', async () => {
  const page = [
    '<!-- Generated from the code by checks/test/rule-list.test.ts. -->',
    '# The ATM contract: rules and mutants',
    `The contract has ${RULES.length} rules. Those marked "edge" are reported, but count only with ` +
      '`--strict`, or when the assignment weighs one by its full id. "Refused" means that the call ' +
      'throws, or returns `false` (an account: returns), with nothing changed. ' +
      "[The handout](atm-handout.md) states the exercise, and [the assignment's page](atm-assignment.md#the-mark) " +
      'what each fault costs.',
    'The rules on calls that overlap apply only to JavaScript methods that return promises. For ' +
      'synchronous code, Java and `--command` they are not applicable.',
    `A mutant is a correct implementation with one fault, which breaks the rule in its row. Tests are scored on ${MUTANTS.length} ` +
      `of them, and never on the ${RACY_MUTANTS.length} races. \`MUTANTS\` in \`@x/atm/mutants\` describes each.`,
    ...Object.entries(LAYERS).flatMap(([layer, title]) => [
      `## ${title}`,
      table(
        ['Rule', 'What it demands', 'Mutants'],
        RULES.filter((rule) => rule.layer === layer).map((rule) => [
          nameOf(rule),
          rule.description,
          mutantsOf(rule.id),
        ]),
      ),
    ]),
    '## Rules that an assignment adds',
    `These are in a report only under [an assignment](atm-assignment.md) that brings them. The wording here is for \`${JSON.stringify(VARIED)}\`, and for each choice settled as its first option. Each of the teacher's own tests is a core rule \`test.<name>\` too.`,
    table(
      ['Rule', 'What it demands'],
      added.map((rule) => [nameOf(rule), rule.description]),
    ),
  ];
  await expect(`${page.join('\n\n')}\n`).toMatchFileSnapshot(join(ROOT, 'docs/atm-rules.md'));
});
