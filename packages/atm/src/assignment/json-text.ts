import { type Location, parse, type ValueNode } from '@humanwhocodes/momoa';
import { AtmError } from '../error.js';
import { checkNoMore } from '../options.js';
import { type Path, quote } from './problem.js';

const MAX_CHARACTERS = 2 ** 20;

/** A JSON text that can say where its parts are. */
export interface JsonText {
  value: unknown;
  /** Such as `line 3, column 5`. */
  placeOf(path: Path): string;
}

const placeAt = ({ line, column }: Location) => `line ${line}, column ${column}`;

/** The slips of people who type JSON by hand, by the text before and after the parser's stop. */
const SLIPS: readonly [before: RegExp, after: RegExp, advice: string][] = [
  [/$/, /^\/[/*]/, 'JSON has no comments.'],
  [/$/, /^['‘’“”„]/, 'Use straight double quotes: ".'],
  [/\d,$/, /^\d/, 'Write decimals after a point, as in 500.50.'],
  [/,\s*$/, /^[}\]]/, 'Remove the comma after the last item.'],
  [/$/, /^\\/, 'Write \\\\ for a backslash, or / between the folders of a path.'],
  [/$/, /^[\u00a0\u2007\u202f]/, 'Replace this non-breaking space with a plain one.'],
  [/[\w"}\]]\s+$/, /^"/, 'A comma or a colon may be missing before this.'],
  [/[{[,:]\s*$/, /^\p{L}/u, 'Keys and text go in double quotes.'],
];

function brokenJson(text: string, error: Error & Location): string {
  const before = text.slice(Math.max(0, error.offset - 200), error.offset);
  const after = text.slice(error.offset);
  const slip = SLIPS.find(([ends, starts]) => ends.test(before) && starts.test(after));
  const cause = slip?.[2] ?? error.message.replace(/ \(\d+:\d+\)$/, '');
  return `${placeAt(error)}: this is not valid JSON. ${cause}`;
}

const keyOf = ({ name }: { name: { value: string } | { name: string } }) =>
  'value' in name ? name.value : name.name;

/** JSON would silently keep the last of two equal keys. */
function repeatedKey(node: ValueNode): string | undefined {
  if (node.type === 'Array') {
    for (const { value } of node.elements) {
      const inner = repeatedKey(value);
      if (inner) return inner;
    }
  }
  if (node.type !== 'Object') return undefined;
  const lines = new Map<string, number>();
  for (const member of node.members) {
    const [key, { start }] = [keyOf(member), member.loc];
    const line = lines.get(key);
    if (line) return `${placeAt(start)}: ${quote(key)} is already given on line ${line}.`;
    lines.set(key, start.line);
    const inner = repeatedKey(member.value);
    if (inner) return inner;
  }
  return undefined;
}

function locate(node: ValueNode, [step, ...rest]: Path): Location {
  const child =
    node.type === 'Object'
      ? node.members.find((member) => keyOf(member) === step)
      : node.type === 'Array'
        ? node.elements[step as number]
        : undefined;
  if (!child) return node.loc.start;
  return rest.length > 0 ? locate(child.value, rest) : child.loc.start;
}

/** Reads JSON as an editor saves it. `name` opens each error's message. */
export function readJson(saved: string, name: string): JsonText {
  const refusal = (message: string) => new AtmError('invalid-argument', name + message);
  if (saved.length > MAX_CHARACTERS) {
    throw refusal(`: it has ${saved.length} characters, and the limit is ${MAX_CHARACTERS}.`);
  }
  const text = saved.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  if (text.trim() === '') throw refusal(': it is empty.');
  let body: ValueNode;
  let value: unknown;
  let repeated: string | undefined;
  try {
    body = parse(text).body;
    value = JSON.parse(text);
    repeated = repeatedKey(body);
  } catch (error) {
    // Without a place, the parser ran out of stack or let a control character through.
    if (!('line' in (error as Error)))
      throw refusal(`: this is not valid JSON. ${(error as Error).message}`);
    throw refusal(`, ${brokenJson(text, error as Error & Location)}`);
  }
  if (repeated) throw refusal(`, ${repeated}`);
  return { value, placeOf: (path) => placeAt(locate(body, path)) };
}

/**
 * The value of a JSON text of up to 2^20 characters, as an editor saves it. `name`, such as the
 * file's, opens each message.
 * @throws AtmError `invalid-argument`, with the line and column, for bad JSON or a repeated key
 */
export function parseJson(text: string, name = 'JSON', ...surplus: never[]): unknown {
  checkNoMore('parseJson', surplus);
  return readJson(text, name).value;
}
