import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { walkZip } from '../../intake/stored-files.js';
import { expandClasspath } from '../../languages/java/classpath.js';
import { findJUnitJars } from '../../languages/java/junit-jars.js';
import { GraderError } from '../../process/error.js';
import { LIMITS, MB } from '../../process/limits.js';
import type { Files } from '../new-files.js';

/** What a jar's manifest adds to the class path, and whether the jar is JUnit 4. */
async function lookInto(jar: string): Promise<{ needs: string[]; isJUnit4: boolean }> {
  let [manifest, isJUnit4] = ['', false];
  for await (const file of walkZip(jar)) {
    if (file.path === 'META-INF/MANIFEST.MF') manifest = (await file.read()).toString();
    isJUnit4 ||= file.path === 'org/junit/Test.class';
  }
  // A line that starts with a space goes on from the line before.
  const entries = /^Class-Path: (.*)/m.exec(manifest.replace(/\r?\n /g, ''))?.[1] ?? '';
  const urls = (entries.match(/\S+\.jar/g) ?? []).map(
    (entry) => new URL(entry, pathToFileURL(jar)),
  );
  return {
    needs: urls.filter((url) => existsSync(url)).map((url) => fileURLToPath(url)),
    isJUnit4,
  };
}

function jarsOf(entry: string): string[] {
  const jars = expandClasspath([entry]).filter((path) => statSync(path).isFile());
  if (jars.length > 0) return jars;
  throw new GraderError('invalid-argument', `${entry}: an autograder takes jars, and here is none`);
}

/**
 * The jars for the zip, in their order: those of the class path, this machine's JUnit, and all that
 * they need. So the autograder runs tests with the very libraries that ran them here.
 */
export async function packJars(classpath: string[]): Promise<{ files: Files; hasJUnit4: boolean }> {
  const given = [...classpath.flatMap(jarsOf), ...findJUnitJars()];
  const jars = new Set(given.map((jar) => realpathSync(jar)));
  const files: Files = {};
  let [count, bytes, hasJUnit4] = [0, 0, false];
  // The loop reaches the jars that it adds.
  for (const jar of jars) {
    bytes += statSync(jar).size;
    if (bytes > LIMITS.submissionBytes) {
      const limit = `${LIMITS.submissionBytes / MB} MB`;
      throw new GraderError('limit-exceeded', `an autograder takes at most ${limit} of jars`);
    }
    const { needs, isJUnit4 } = await lookInto(jar);
    for (const needed of needs) jars.add(realpathSync(needed));
    hasJUnit4 ||= isJUnit4;
    // A jar is known by its name, and two may share one.
    files[`lib/${count++}/${basename(jar)}`] = readFileSync(jar);
  }
  return { files, hasJUnit4 };
}
