import type { Failure } from './build.js';

/** Something that came in a release of Java, and how an older compiler's error shows it. */
interface Feature {
  release: number;
  name: string;
  /** The line of the error. An older parser has no tree for it. */
  line?: RegExp;
  /** The compiler's key and message. */
  error?: RegExp;
}

const missingMethod = (methods: string, owners: string) =>
  new RegExp(String.raw`symbol:\s+method (${methods})\([^]*location:.*\b(${owners})\b`);

const FEATURES: Feature[] = [
  { release: 9, name: 'List.of', error: missingMethod('of', 'List|Set|Map') },
  { release: 10, name: 'var', error: /symbol:\s+class var\b/ },
  { release: 11, name: 'String.isBlank', error: missingMethod('isBlank|strip|repeat', 'String') },
  {
    release: 14,
    name: 'switch with arrows',
    line: /\b(case\b.*|default\s*)->|(=|return)\s*switch\b/,
  },
  { release: 15, name: 'text blocks', line: /"""/ },
  { release: 15, name: 'String.formatted', error: missingMethod('formatted', 'String') },
  { release: 16, name: 'records', line: /\brecord\s+\w+\s*[(<]/ },
  { release: 16, name: 'patterns in instanceof', line: /\binstanceof\s+[\w.]+\s+\w/ },
  { release: 16, name: 'Stream.toList', error: missingMethod('toList', 'Stream') },
  { release: 17, name: 'sealed types', line: /\bsealed\s+(abstract\s+)?(class|interface)\b/ },
  { release: 21, name: 'patterns in switch', line: /\bcase\s+(null\b|[A-Z][\w.]*\s+[a-z]\w*)/ },
  { release: 21, name: 'record patterns', line: /\b(case|instanceof)\s+[A-Z][\w.]*\s*\(/ },
  {
    release: 21,
    name: 'sequenced collections',
    error: missingMethod('(get|add|remove)(First|Last)|reversed', String.raw`java\.util\.\w+`),
  },
  { release: 21, name: 'Math.clamp', error: missingMethod('clamp', 'Math') },
  { release: 22, name: 'unnamed variables', error: /underscore/ },
  { release: 25, name: 'module imports', line: /^\s*import\s+module\s+\w/ },
  { release: 25, name: 'statements before super()', error: /call\.must\.be\.first\.stmt/ },
  { release: 25, name: 'the class IO', line: /\bIO\.(print|read)/, error: /variable IO\b/ },
];

/** The newest feature that the errors show, of those that came after this release. */
export function findNewerFeature(failures: Failure[], release: number): Feature | undefined {
  return FEATURES.findLast(
    (feature) => feature.release > release && failures.some((failure) => shows(failure, feature)),
  );
}

function shows({ error: { code, message }, line }: Failure, feature: Feature): boolean {
  const beforeComment = line.split('//', 1)[0]!;
  return (
    (feature.line?.test(beforeComment) ?? true) &&
    (feature.error?.test(`${code} ${message}`) ?? true)
  );
}
