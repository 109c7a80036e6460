import { MODULE_NAME, OTHER_ARCHIVE_NAME, ZIP_NAME } from './file-names.js';

// What students and teachers call a piece of work, in English and Polish, as opposed to its author.
const LATER =
  /^(popraw\p{L}*|final\p{L}*|ostateczn\p{L}*|fix(ed)?|corrected|updated?|latest|new|now[aey])$/u;
const VERSION = /^(v|ver|version|wersja)$/;
const WORK = new RegExp(
  `^(${[
    'atm|bank|bankomat|account|credit|card|index|app|main|master|lib|code|kod|java|impl|my|moj|moje',
    'project|projekt|assignment|zadanie|zad|task|lab|homework|solution|rozwiazanie|part|czesc',
    'copy|kopia|old|star[aey]|backup|template|szablon|starter|draft|first|second|examples?',
    'src|sources?|tests?|testy|out|target|build|dist|bin|common|production|checker',
    'docs?|dokumentacja|report|raport|sprawozdanie|libs|gradle|resources|img|images',
    'submissions?|downloads?|class|klasa|prace|archive|archiwum',
  ].join('|')})$`,
);

function wordsOf(fileName: string): string[] {
  const stem = [ZIP_NAME, OTHER_ARCHIVE_NAME, MODULE_NAME].reduce(
    (name, ending) => name.replace(ending, ''),
    fileName,
  );
  const spaced = stem.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2').replace(/\(\d+\)/g, '');
  return (
    spaced
      .normalize('NFD')
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      .match(/\p{L}+|\d+/gu) ?? []
  );
}

const isAboutWork = (word = '') => [WORK, LATER, VERSION].some((kind) => kind.test(word));

/** The words of a name that may tell whose work it is: `kowalski jan` of `Kowalski_Jan_ATM_v2.zip`. */
export function authorOf(fileName: string): string {
  const words = wordsOf(fileName);
  // A short number counts the word before it. A long one is a student's.
  const isCount = (word: string, index: number) =>
    /^\d\d?$/.test(word) && isAboutWork(words[index - 1]);
  return words.filter((word, index) => !isAboutWork(word) && !isCount(word, index)).join(' ');
}

/** The names that seem to be different people's, one for each. */
export function distinctAuthors(fileNames: string[]): string[] {
  const byAuthor = new Map(fileNames.map((name) => [authorOf(name), name]));
  // `Kowalski_Jan_2` is still `Kowalski_Jan`.
  const extendsAnother = (author: string) =>
    [...author.matchAll(/ /g)].some(({ index }) => byAuthor.has(author.slice(0, index)));
  return [...byAuthor]
    .filter(([author]) => author && !extendsAnother(author))
    .map(([, name]) => name);
}

/** How late a name says that its copy is: 2 for `atm_v2`, and a little more for `atm_v2_final`. */
export function revisionOf(fileName: string): number {
  const words = wordsOf(fileName);
  const number = words.findLast(
    (word, index) =>
      /^\d+$/.test(word) && [VERSION, LATER].some((kind) => kind.test(words[index - 1] ?? '')),
  );
  return Number(number ?? 1) + words.filter((word) => LATER.test(word)).length / 10;
}

/** The number of a folder that is called just `Version 2`. */
export function versionOf(folderName: string): number | undefined {
  const [word = '', number = '', ...rest] = wordsOf(folderName);
  return VERSION.test(word) && /^\d+$/.test(number) && rest.length === 0
    ? Number(number)
    : undefined;
}
