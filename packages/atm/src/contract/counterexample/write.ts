import type { Counterexample, Notation } from '../report.js';
import { type Argument, isObject, type Line, type Ref, type Reply } from '../run/objects.js';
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

type Actual = Pick<Counterexample, 'actual' | 'actualCode' | 'detail'>;

function describeReply(reply: Reply, language: Language): Actual {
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
): Pick<Counterexample, 'expected' | 'expectedCode'> {
  if (typeof expected !== 'string') return { expected: literal(expected.value, language) };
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

function writeCode(lines: readonly Line[], language: Language): string {
  const nameOf = createNamer();
  const writeArgument = (argument: Argument): string => {
    if (argument === null || typeof argument !== 'object') return literal(argument, language);
    return 'copyOf' in argument
      ? language.copy(literal(argument.copyOf, language))
      : nameOf(argument);
  };
  const layerOf = ({ kind }: Ref) => (kind === 'found' ? 'account' : kind);

  const written = lines.map(({ target, method, args, result, reply }, index) => {
    const value = method
      ? language.call(nameOf(target), method, args.map(writeArgument).join(', '))
      : language.create(layerOf(target));
    const code = language.statement(
      result ? language.assign(layerOf(result), nameOf(result), value) : value,
    );
    if (index === lines.length - 1) return code;
    const remark = `${language.comment} ${describeReply(reply, language).actual}`;
    if (reply.ended !== 'returned') return `${language.guarded(code)} ${remark}`;
    return typeof reply.value === 'boolean' ? `${code} ${remark}` : code;
  });
  return written.join('\n');
}

/** Writes a violation down as code that shows it. */
export function counterexampleOf(violation: Violation, notation: Notation): Counterexample {
  const write = LANGUAGES[notation.language ?? 'javascript'];
  const language = write({ ...notation, awaits: notation.awaits ?? violation.isAsync });
  return {
    code: writeCode(violation.lines, language),
    ...describeExpected(violation.expected, language),
    ...describeReply(violation.lines.at(-1)!.reply, language),
  };
}
