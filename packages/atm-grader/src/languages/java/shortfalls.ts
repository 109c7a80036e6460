// What a submission needs and this machine has not. That is no fault of the student's.
import { GraderError } from '../../process/error.js';
import type { Build, Failure } from './build.js';
import { findNewerFeature } from './newer-java.js';
import {
  annotationsOf,
  child,
  childrenOf,
  descendants,
  dottedName,
  pathTo,
  type JavaNode,
} from './tree.js';
import { simpleName } from './units.js';

/** The annotations of Lombok's that write members for other code to use. */
const GENERATING =
  /^(Getter|Setter|Data|Value|With|(Super)?Builder|\w+ArgsConstructor|SneakyThrows|Delegate|UtilityClass|StandardException|Log\w*|Slf4j)$/;
/** The errors that such members would mend. */
const FOR_WANT_OF_MEMBERS =
  /cant\.resolve.*args|cant\.apply|does\.not\.override|invalid\.mref|var\.(might\.)?not|unreported\.exception/;
const LIBRARY_PACKAGE = /^(org|com|io|net|javax|jakarta|javafx|sun|lombok)\./;
/** IDEs leave these imports behind, and they explain no error. */
const STRAY_WILDCARD = /annotation|junit|lombok|\bsun\b/;

/** What a Polish letter becomes in the wrong code page: two of UTF-8's bytes, or a sign in a word. */
const MISREAD_LETTER = /[ĂÄĹ]\P{ASCII}|\p{L}[±¶ˇ¦¬\x80-\x9f\uFFFD]|[±¶ˇ¦¬\x80-\x9f\uFFFD]\p{L}/u;

/** Why files did not compile, if the machine is to blame. */
export function findShortfall(
  build: Build,
  installed: number,
  allowed = Infinity,
): GraderError | undefined {
  const release = Math.min(installed, allowed);
  const { failures, isJava8 } = build;
  const misread = findMisreadName(build);
  if (misread) {
    return new GraderError(
      'unreadable',
      `${misread.place}: a name cannot be read, since the sources mix encodings or are in an unusual one. Save them as UTF-8.`,
      misread.place,
    );
  }
  const feature = findNewerFeature(failures, isJava8 ? 8 : release);
  // Code that needs `_` and more than Java 8 uses it in the new way.
  const { name, release: needed } =
    isJava8 && feature ? { name: '_', release: 22 } : (feature ?? {});
  if (needed && needed > allowed) {
    const message = `the code uses ${name!}, from Java ${needed}, and the assignment allows Java ${allowed}`;
    return new GraderError('needs-newer-jdk', message);
  }
  if (needed && needed > release) {
    return new GraderError(
      'needs-newer-jdk',
      `the code uses ${name!}, from Java ${needed}, and this JDK is version ${release}. ` +
        `Install JDK ${needed} or later, and put it on PATH or at JAVA_HOME.`,
    );
  }
  const generating = droppedLombok(build).find(({ name }) => GENERATING.test(name));
  if (generating && failures.some(wantsMember)) return needsLombok(`@${generating.name}`);
  const library = failures.map((failure) => libraryOf(failure, build)).find(Boolean);
  if (library?.startsWith('lombok.')) return needsLombok(library);
  if (!library) return undefined;
  return new GraderError(
    'needs-library',
    `the code needs ${library}, which is not on the class path. Give its jar as the classpath (--classpath).`,
  );
}

/** Why a fault may not be the student's, if the code compiled but acts otherwise without Lombok. */
export function findDoubt(build: Build): GraderError | undefined {
  const acting = droppedLombok(build).find(({ name, declaration }) => {
    if (name === 'NonNull' || name === 'Cleanup') return true;
    return /^(No|Required)ArgsConstructor$/.test(name) && needsArguments(declaration);
  });
  return acting && needsLombok(`@${acting.name}`);
}

function findMisreadName({ failures, sources }: Build): Failure | undefined {
  if (!sources.some(({ text }) => MISREAD_LETTER.test(text))) return undefined;
  return failures.find(
    ({ error, line }) => /illegal\.char|cant\.resolve/.test(error.code) && /\P{ASCII}/u.test(line),
  );
}

function needsLombok(use: string): GraderError {
  return new GraderError(
    'needs-library',
    `the code needs what Lombok generates (${use}). Install it (on Debian: apt install liblombok-java), ` +
      'and give its jar as the classpath (--classpath /usr/share/java/lombok.jar).',
  );
}

function droppedLombok({ sources, missing }: Build): { name: string; declaration: JavaNode }[] {
  if (!missing.some((name) => /^@?lombok\./.test(name))) return [];
  return sources.flatMap(({ tree, imports }) =>
    descendants(tree).flatMap((declaration) =>
      annotationsOf(declaration).flatMap((annotation) => {
        const written = dottedName(child(annotation, 'annotationType')) ?? '';
        const name = simpleName(written);
        const origin =
          imports.find((each) => simpleName(each.name) === written) ??
          imports.find((each) => /^lombok\..*\*$/.test(each.name));
        return (origin?.name ?? written).startsWith('lombok.') ? { name, declaration } : [];
      }),
    ),
  );
}

function needsArguments(type: JavaNode): boolean {
  const constructors = childrenOf(type, 'members').filter(({ name }) => name === '<init>');
  return constructors.length > 0 && constructors.every((each) => child(each, 'parameters'));
}

function wantsMember({ error, copy }: Failure): boolean {
  const name = pathTo(copy.tree, error.position).at(-1)!.name ?? '';
  return FOR_WANT_OF_MEMBERS.test(error.code) || /^log$|Builder$/.test(name);
}

/** The class or package of a library that an error is about. */
function libraryOf({ unit, copy, error }: Failure, { missing, sources }: Build) {
  if (!/cant\.resolve|doesnt\.exist/.test(error.code)) return undefined;
  const written = dottedName(pathTo(copy.tree, error.position).at(-1)) ?? '';
  const first = written.split('.')[0]!;
  const dropped = unit.imports.map(({ name }) => name).filter((name) => missing.includes(name));
  const isClassName = /^\p{Lu}/u.test(first);
  const candidate =
    dropped.find((name) => simpleName(name) === first) ??
    dropped.find((name) => isClassName && name.endsWith('*') && !STRAY_WILDCARD.test(name)) ??
    (error.code.includes('doesnt.exist') ? written : '');
  // A class that is missing from the student's own packages is a file that they left out.
  const root = (name: string) => name.split('.', 2).join('.');
  const isOwn = sources.some(({ packageName }) => root(packageName) === root(candidate));
  return LIBRARY_PACKAGE.test(candidate) && !isOwn ? candidate : undefined;
}
