import { MODULE_NAME, OTHER_ARCHIVE_NAME } from './file-names.js';

/** A student as a download names them. */
export interface Person {
  name: string;
  studentId?: string;
}

/** The words of a name, in lower case and without accents. */
export function wordsOfName(name: string): string[] {
  const plain = name.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '').replaceAll('ł', 'l');
  return plain.match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** The name without the id that tells namesakes apart, or the ending of a file. */
export function bareNameOf({ name, studentId }: Person): string {
  const suffix = ` (${studentId})`;
  if (name.endsWith(suffix)) return name.slice(0, -suffix.length);
  return name.replace(MODULE_NAME, '').replace(OTHER_ARCHIVE_NAME, '');
}

/** Students, found by a name as people and platforms write it: `Jan Łoś`, `Łoś, Jan` or `losjan`. */
export class NameIndex<Entry> {
  private readonly bySpelling = new Map<string, Set<Entry>>();

  add(name: string, entry: Entry): void {
    for (const spelling of spellingsOf(name)) {
      this.bySpelling.set(spelling, (this.bySpelling.get(spelling) ?? new Set<Entry>()).add(entry));
    }
  }

  find(name: string): Entry[] {
    const found = spellingsOf(name).flatMap((one) => [...(this.bySpelling.get(one) ?? [])]);
    return [...new Set(found)];
  }
}

/** The words run together, beginning at each of them. Numbers keep their order, and stay apart. */
function spellingsOf(name: string): string[] {
  const words = wordsOfName(name);
  const numbers = words.join(' ').match(/\d+/g) ?? [];
  const letters = words.join(' ').match(/\p{L}+/gu) ?? [];
  if (letters.length === 0) return numbers.length > 0 ? [numbers.join(' ')] : [];
  return letters.map((_, start) =>
    [[...letters.slice(start), ...letters.slice(0, start)].join(''), ...numbers].join(' '),
  );
}
