import type { Counterexample, Notation } from '../report.js';
import { type Argument, isObject, type Line, type Ref } from '../run/objects.js';
import type { Expected, Violation } from '../run/violation.js';
import { type Language, LANGUAGES } from './languages.js';

const MAX_QUOTED = 200;

function clip(text: string): string {
  const line = text.slice(0, MAX_QUOTED).replace(/\s*[\n\r\u2028\u2029]\s*/g, ' ');
  return text.length > MAX_QUOTED ? `${line}…` : line;
}

function literal(value: unknown, language: Language): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (isObject(value)) return 'an object';
  if (typeof value === 'bigint') return `${String(value)}n`;
  if (Number.isFinite(value)) return language.number(value as number);
  return language.constants[String(value)] ?? String(value);
}

const list = (values: readonly unknown[], language: Language): string =>
  `[${values.map((value) => literal(value, language)).join(', ')}]`;

type Actual = Pick<Counterexample, 'actual' | 'actualCode' | 'detail'>;

function describeReply({ reply, atOnce }: Line, language: Language): Actual {
  if (atOnce && reply.ended !== 'broke-down') {
    const answers = atOnce.map((each) => each.reply.ended === 'returned' && each.reply.value);
    return { actual: clip(list(answers, language)) };
  }
  if (reply.ended === 'returned') {
    const actual = clip(literal(reply.value, language));
    return isObject(reply.value) ? { actual, actualCode: 'object' } : { actual };
  }
  const { ended, error } = reply;
  let detail = error instanceof Error ? String(error) : literal(error, language);
  if (ended === 'broke-down') detail = (error as Error).message;
  const actual = clip(ended === 'threw' ? `threw ${detail}` : detail);
  return { actual, actualCode: ended, detail: clip(detail) };
}

function describeExpected(
  expected: Expected,
  language: Language,
): Pick<Counterexample, 'expected' | 'expectedCode' | 'oneOf'> {
  if (typeof expected !== 'string') {
    if ('value' in expected) return { expected: literal(expected.value, language) };
    const oneOf = [...new Set(expected.oneOf.map((answers) => list(answers, language)))];
    return { expected: oneOf.join(' or '), oneOf };
  }
  const phrases = {
    refusal: `${literal(false, language)} or an exception`,
    exception: 'an exception',
    'no-exception': 'no exception',
    answer: 'an answer',
    object: 'an object',
    number: 'a number',
    boolean: 'a boolean',
  };
  return { expected: phrases[expected], expectedCode: expected };
}

/** Names objects in the order in which they appear: account, account2, … */
function createNamer(): (ref: Ref) => string {
  const seen = new Map<string, number[]>();
  return ({ kind, id }) => {
    const ids = seen.get(kind) ?? [];
    if (!ids.includes(id)) seen.set(kind, [...ids, id]);
    const position = seen.get(kind)!.indexOf(id);
    return position === 0 ? kind : `${kind}${position + 1}`;
  };
}

const layerOf = ({ kind }: Ref) => (kind === 'found' ? 'account' : kind);

function writeCode(lines: readonly Line[], notation: Notation): string {
  const write = LANGUAGES[notation.language ?? 'javascript'];
  const language = write(notation);
  const nameOf = createNamer();
  const writeArgument = (argument: Argument): string => {
    if (argument === null || typeof argument !== 'object') return literal(argument, language);
    return 'copyOf' in argument
      ? language.copy(literal(argument.copyOf, language))
      : nameOf(argument);
  };
  const writeValue = ({ target, method, args }: Line, { call, create } = language) =>
    method
      ? call(nameOf(target), method, args.map(writeArgument).join(', '))
      : create(layerOf(target));
  // Only JavaScript's calls overlap.
  const writeAtOnce = (calls: readonly Line[]) => {
    const refusal = calls.some(({ reply }) => reply.ended === 'threw') ? '.catch(() => false)' : '';
    const started = calls.map((line) => writeValue(line, write({ ...notation, awaits: false })));
    return `await Promise.all([${started.map((call) => call + refusal).join(', ')}])`;
  };

  const last = lines.at(-1)!;
  // A constructor that worked before fails for the objects that it has made, not for any call.
  if (last.madeBefore && last.reply.ended === 'threw') {
    const creation = language.statement(writeValue(last));
    return `${language.repeated(last.madeBefore, creation)}\n${creation}`;
  }
  const written = lines.map((line) => {
    const { result, reply, atOnce } = line;
    const value = atOnce ? writeAtOnce(atOnce) : writeValue(line);
    const code = language.statement(
      result ? language.assign(layerOf(result), nameOf(result), value) : value,
    );
    if (line === last) return code;
    const remarked = (statement: string) =>
      `${statement} ${language.comment} ${describeReply(line, language).actual}`;
    if (atOnce) return remarked(code);
    if (reply.ended !== 'returned') return remarked(language.guarded(code));
    return typeof reply.value === 'boolean' ? remarked(code) : code;
  });
  return written.join('\n');
}

/** Writes a violation down as code that shows it. */
export function counterexampleOf(
  { lines, expected }: Violation,
  notation: Notation,
): Counterexample {
  const language = LANGUAGES[notation.language ?? 'javascript'](notation);
  return {
    code: writeCode(lines, notation),
    ...describeExpected(expected, language),
    ...describeReply(lines.at(-1)!, language),
  };
}
