import { readdirSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { GraderError } from '../../process/error.js';

/** The absolute paths for a class path whose entries are jars, or folders of jars or classes. */
export function expandClasspath(entries: string[]): string[] {
  return entries.flatMap((entry) => {
    const path = resolve(entry.replace(/\*$/, ''));
    const found = statSync(path, { throwIfNoEntry: false });
    if (!found) {
      throw new GraderError(
        'no-junit',
        `${entry}: no such file or folder. The classpath takes jars, or folders of them. On Debian or Ubuntu, apt install junit4 puts JUnit in /usr/share/java.`,
      );
    }
    const names = found.isDirectory() ? readdirSync(path).sort() : [];
    return [path, ...names.filter((name) => /\.jar$/i.test(name)).map((name) => join(path, name))];
  });
}
