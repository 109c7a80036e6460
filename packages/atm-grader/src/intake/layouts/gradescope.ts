import { readFile, stat } from 'node:fs/promises';
import * as v from 'valibot';
import { GraderError, messageOf } from '../../process/error.js';
import { LIMITS, MB } from '../../process/limits.js';
import { GRADESCOPE_METADATA } from '../file-names.js';
import type { FolderEntry } from '../folder.js';
import { decodeText } from '../text.js';
import type { Roster, Student } from './layout.js';

const Submitters = v.pipe(
  v.array(v.object({ ':name': v.string(), ':sid': v.optional(v.string()) })),
  v.nonEmpty(),
);
type Submitters = v.InferOutput<typeof Submitters>;

const NEXT_KEY = /^(?= {0,2}[:\w])/m;
/** Every earlier run of the autograder is in the file, and takes far longer to parse than the names. */
const RESULTS = /^ {2}:(results|history):/;

/** Gradescope exports a `submission_<id>/` for each submission, and their authors in one file. */
export async function asGradescope(
  entries: FolderEntry[],
  plain: Roster,
): Promise<Roster | undefined> {
  const metadata = entries.find(
    ({ name, kind }) => name === GRADESCOPE_METADATA && kind === 'file',
  );
  if (!metadata) return undefined;
  const submitters = await readSubmitters(metadata);
  const students = plain.students.flatMap((folder): Student[] => {
    const authors = submitters.get(folder.name);
    if (!authors)
      return [{ ...folder, notes: [`${GRADESCOPE_METADATA} does not name its author.`] }];
    return authors.map((author) => {
      const partners = authors.filter((other) => other !== author).map((other) => other[':name']);
      return {
        name: author[':name'].normalize() || folder.name,
        ...(author[':sid'] && { studentId: author[':sid'] }),
        work: folder.work,
        notes: partners.length > 0 ? [`Handed in together with ${partners.join(', ')}.`] : [],
      };
    });
  });
  const ignored = plain.ignored.filter((name) => name !== GRADESCOPE_METADATA);
  return { layout: 'gradescope', students, ignored };
}

async function readSubmitters({ name, path }: FolderEntry): Promise<Map<string, Submitters>> {
  if ((await stat(path)).size > LIMITS.submissionBytes) {
    throw new GraderError('limit-exceeded', `${name} is over ${LIMITS.submissionBytes / MB} MB`);
  }
  const { isMap, isSeq, parseDocument } = await import('yaml');
  try {
    const blocks = decodeText(await readFile(path)).split(NEXT_KEY);
    // Every value stays text, so that an id keeps its leading zeros.
    const document = parseDocument(blocks.filter((block) => !RESULTS.test(block)).join(''), {
      schema: 'failsafe',
      prettyErrors: false,
    });
    if (document.errors[0]) throw document.errors[0];
    if (!isMap(document.contents)) throw new Error('it lists no submissions');
    return new Map(
      document.contents.items.flatMap(({ key, value }) => {
        const list = isMap(value) && value.get(':submitters');
        const parsed = v.safeParse(Submitters, isSeq(list) && list.toJS(document));
        return parsed.success ? [[String(key), parsed.output] as const] : [];
      }),
    );
  } catch (error) {
    throw new GraderError('unreadable', `${name}: ${messageOf(error)}`);
  }
}
