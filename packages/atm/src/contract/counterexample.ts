import type { Expected, Fault } from './fault.js';
import { type Language, LANGUAGES } from './languages.js';
import type { Counterexample, Notation } from './report.js';
import type { Argument, Line, Outcome, Ref } from './stage.js';

const MAX_QUOTED = 200;

function clip(text: string): string {
  const line = text.slice(0, MAX_QUOTED).replace(/\s*[\n\r\u2028\u2029]\s*/g, ' ');
  return text.length > MAX_QUOTED ? `${line}…` : line;
}

function literal(value: unknown, language: Language): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (Object(value) === value) return 'an object';
  if (typeof value === 'bigint') return `${String(value)}n`;
  if (Number.isFinite(value)) return language.number(value as number);
  return language.constants[String(value)] ?? String(value);
}

function describeOutcome(outcome: Outcome, language: Language): string {
  if (outcome.ended === 'returned') return clip(literal(outcome.value, language));
  const { ended, error } = outcome;
  if (!(error instanceof Error)) return `threw ${clip(literal(error, language))}`;
  return clip(ended === 'threw' ? `threw ${String(error)}` : error.message);
}

function describeExpected(expected: Expected, language: Language): string {
  if (typeof expected !== 'string') return literal(expected.value, language);
  return expected === 'a refusal' ? `${literal(false, language)} or an exception` : expected;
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

  const written = lines.map(({ target, method, args, result, outcome }, index) => {
    const value = method
      ? language.call(nameOf(target), method, args.map(writeArgument).join(', '))
      : language.create(layerOf(target));
    const code = language.statement(
      result ? language.assign(layerOf(result), nameOf(result), value) : value,
    );
    if (index === lines.length - 1) return code;
    const remark = `${language.comment} ${describeOutcome(outcome, language)}`;
    if (outcome.ended !== 'returned') return `${language.guarded(code)} ${remark}`;
    return typeof outcome.value === 'boolean' ? `${code} ${remark}` : code;
  });
  return written.join('\n');
}

/** Writes a fault down as code that shows it. */
export function counterexampleOf(fault: Fault, notation: Notation): Counterexample {
  const write = LANGUAGES[notation.language ?? 'javascript'];
  const language = write({ ...notation, awaits: notation.awaits ?? fault.isAsync });
  return {
    code: writeCode(fault.lines, language),
    expected: describeExpected(fault.expected, language),
    actual: describeOutcome(fault.lines.at(-1)!.outcome, language),
  };
}
