import type { Choices } from '@x/atm/mutants';
import { SECOND_EDITION_CHOICES } from '../suites/edition.js';
import type { Exercise } from './exercise.js';
import { offItems } from './off-rules.js';
import { ALL_LAYERS } from './starter/starter.js';

const list = (items: string[]) => items.map((item) => `- ${item}`).join('\n');
const code = (language: string, text: string) => `\`\`\`${language}\n${text.trim()}\n\`\`\``;

/** The sentences of the choices that are settled, and of those that are open. */
function choicesOf({ facts, wording }: Exercise): { settled: string[]; open: string[] } {
  const settled: string[] = [];
  const open: string[] = [];
  for (const name of Object.keys(wording.choices) as (keyof Choices)[]) {
    if (facts.edition === 1 && SECOND_EDITION_CHOICES.includes(name)) continue;
    const option = facts.choices[name];
    const sentences: Record<string, string> = wording.choices[name];
    // The rules state a demanded lock, so its sentence is about what remains open.
    (option && option !== 'after-three' ? settled : open).push(sentences[option ?? 'open']!);
  }
  return { settled, open };
}

function marksOf(exercise: Exercise): string[] {
  const { assignment, facts, hasTeacherTests, starterName } = exercise;
  const { marks } = exercise.wording;
  const { points } = assignment;
  const { testShare, testTarget, extraPublic, weights } = facts;
  const shares = testShare > 0 ? marks.shares(1 - testShare, testShare) : marks.codeAlone;
  const code = [
    marks.code,
    list([
      ...(extraPublic > 0 && starterName === 'java' ? [marks.extraPublic(extraPublic)] : []),
      ...Object.entries(weights).map(([pattern, factor]) => marks.weight(`\`${pattern}\``, factor)),
      ...(hasTeacherTests ? [marks.teacherTests] : []),
    ]),
  ];
  return [
    points === undefined ? shares : `${shares} ${marks.points(points)}`,
    ...(testShare < 1 ? code : []),
    ...(testShare > 0 ? [marks.tests(testTarget)] : []),
  ];
}

/** The statement of the exercise, in Markdown. */
export function handoutOf(exercise: Exercise): string {
  const { facts, starter, starterName, wording } = exercise;
  const { headings, tests, checking } = wording;
  const { settled, open } = choicesOf(exercise);
  const off = offItems(exercise);
  const interfaces = ALL_LAYERS.map((layer) => starter.interfaceOf(layer, facts.edition, wording));
  const blocks = [
    `# ${wording.title}`,
    wording.task[starterName],
    `## ${headings.interfaces}`,
    code(starterName, interfaces.join('\n')),
    `## ${headings.rules}`,
    list([...wording.rules, ...settled]),
    ...(open.length > 0 ? [`## ${headings.choices}`, wording.openChoices, list(open)] : []),
    ...(off.length > 0 ? [`## ${headings.off}`, wording.off.opening, list(off)] : []),
    `## ${headings.tests}`,
    `${tests.task} ${tests[starterName]}`,
    `## ${headings.allowed}`,
    `${wording.allowed[starterName]} ${wording.allowed.otherwise}`,
    `## ${headings.checking}`,
    checking[starterName],
    code('sh', starter.command),
    checking.result,
    `## ${headings.marks}`,
    ...marksOf(exercise),
    `## ${headings.handIn}`,
    wording.handIn,
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}
