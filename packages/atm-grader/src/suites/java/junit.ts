import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { readFile, readdir } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { GraderError } from '../../process/error.js';
import { hostsFolder } from '../../process/hosts.js';
import { interfacesOf, signaturesOf, type Edition } from '../../languages/java/interfaces.js';
import type { Jdk } from '../../languages/java/jdk.js';
import { CLASS_NAMES, type ClassName } from '../../protocol/vocabulary.js';

const DEBIAN_JARS = ['junit4', 'hamcrest', 'hamcrest-core', 'hamcrest-library'].map(
  (name) => `/usr/share/java/${name}.jar`,
);
const ADVICE =
  'On Debian or Ubuntu: apt install junit4. Elsewhere, download junit-4.13.2.jar and ' +
  'hamcrest-2.2.jar from Maven Central, and give them, or their folder, as the classpath (--classpath).';
const BOXES: Record<string, string> = { double: 'Double', boolean: 'Boolean', void: 'Void' };
const NEEDS_HAMCREST = 'package quartet.junit; class Needs { org.hamcrest.Matcher<?> matcher; }';

/** JUnit 4, and the grader's classes that need it, compiled once for each edition. */
export class JUnit {
  readonly #jars: string[];
  readonly #kits = new Map<Edition, Promise<string[]>>();

  /** An entry of `classpath` is a jar, or a folder of jars or classes. */
  constructor(
    readonly jdk: Jdk,
    classpath?: string[],
  ) {
    this.#jars = classpath?.flatMap(expand) ?? DEBIAN_JARS.filter((jar) => existsSync(jar));
  }

  /** The class path on which tests of this edition are compiled and run. */
  classpathFor(edition: Edition): Promise<string[]> {
    if (!this.#kits.has(edition)) this.#kits.set(edition, this.#compile(edition));
    return this.#kits.get(edition)!;
  }

  async #compile(edition: Edition): Promise<string[]> {
    const folder = join(hostsFolder(), 'junit');
    const hosts = (await readdir(folder)).map((name) => readFile(join(folder, name), 'utf8'));
    const texts = [
      ...(await Promise.all(hosts)),
      ...interfacesOf(edition).map(({ text }) => text),
      ...CLASS_NAMES.map((name) => thinClass(name, edition)),
      NEEDS_HAMCREST,
    ];
    const jar = join(this.jdk.classes, `${randomUUID()}.jar`);
    const classpath = [this.jdk.classes, ...this.#jars];
    const [error] = await this.jdk.compile({ texts, jar, classpath });
    if (!error) return [jar, ...this.#jars];
    const cause = error.message.split('\n')[0]!;
    throw new GraderError('no-junit', `Java tests need JUnit 4 and Hamcrest (${cause}). ${ADVICE}`);
  }
}

function expand(entry: string): string[] {
  const path = resolve(entry.replace(/\*$/, ''));
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found) throw new GraderError('no-junit', `${entry}: no such file or folder. ${ADVICE}`);
  const names = found.isDirectory() ? readdirSync(path).sort() : [];
  return [path, ...names.filter((name) => /\.jar$/i.test(name)).map((name) => join(path, name))];
}

function thinClass(name: ClassName, edition: Edition): string {
  const methods = signaturesOf(name, edition).map(([returned, method, ...types]) => {
    const parameters = types.map((type, index) => `${type} p${index}`);
    const args = [
      'this',
      `"${method[0]!.toLowerCase()}${method.slice(1)}"`,
      `${BOXES[returned] ?? returned}.class`,
      ...types.map((_, index) => `p${index}`),
    ];
    const call = `${returned === 'void' ? '' : 'return '}Bridge.call(${args.join(', ')});`;
    return `public ${returned} ${method}(${parameters.join(', ')}) { ${call} }`;
  });
  return `package com.uj.atm.common;
    import com.uj.atm.interfaces.*;
    import quartet.junit.Bridge;
    public class ${name} extends Bridge.Thin implements I${name} {
      public ${name}() { super("${name}"); }
      ${methods.join('\n')}
    }`;
}
