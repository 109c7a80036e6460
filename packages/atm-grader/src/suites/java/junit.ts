import { randomUUID } from 'node:crypto';
import { readFile, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { interfacesOf, signaturesOf, type Edition } from '../../languages/java/interfaces.js';
import type { Jdk } from '../../languages/java/jdk.js';
import { findJUnitJars } from '../../languages/java/junit-jars.js';
import { GraderError } from '../../process/error.js';
import { hostsFolder } from '../../process/hosts.js';
import { CLASS_NAMES, type ClassName } from '../../protocol/vocabulary.js';
import type { Framework } from './test-files.js';

const BOXES: Record<string, string> = { double: 'Double', boolean: 'Boolean', void: 'Void' };

/** How to get each generation of JUnit. */
const ADVICE: Record<Framework, string> = {
  JUnit4:
    'On Debian or Ubuntu: apt install junit4. Elsewhere, run mvn test once in a starter project, ' +
    'or download junit-4.13.2.jar and hamcrest-2.2.jar from Maven Central, and give them, or their folder, as the classpath (--classpath).',
  JUnit5:
    'On Debian or Ubuntu: apt install junit5. Elsewhere, download junit-platform-console-standalone, ' +
    'version 1.9 or later, from Maven Central, and give that jar as the classpath (--classpath).',
};

/** JUnit, and the grader's classes that run tests, each compiled once and only if it is needed. */
export class JUnit {
  readonly #jars: string[];
  readonly #compiled = new Map<string, Promise<string | undefined>>();

  /** The JDK's libraries come first, and then the jars `installed`. */
  constructor(
    readonly jdk: Jdk,
    installed = findJUnitJars(),
  ) {
    this.#jars = [...jdk.libraries, ...installed];
  }

  /** The class path on which tests are compiled and run, and which of the frameworks it has. */
  async provide(edition: Edition, wanted: Framework[]) {
    const base = await this.#compileOnce(`edition ${edition}`, [], async () => [
      ...(await readHosts((name) => !Object.hasOwn(ADVICE, name))),
      ...interfacesOf(edition).map(({ text }) => text),
      ...CLASS_NAMES.map((name) => thinClass(name, edition)),
    ]);
    if (!base) throw new GraderError('grader-failed', 'the host for JUnit tests does not compile');

    const classpath = [base];
    const frameworks: Framework[] = [];
    for (const framework of wanted) {
      const jar = await this.#compileOnce(framework, [base, ...this.#jars], () =>
        readHosts((name) => name === framework),
      );
      if (!jar) continue;
      classpath.push(jar);
      frameworks.push(framework);
    }
    return { classpath: [...classpath, ...this.#jars], frameworks };
  }

  /** Why a suite that needs more of JUnit than this machine has cannot be scored. */
  async explainLack(edition: Edition): Promise<GraderError> {
    const { frameworks } = await this.provide(edition, ['JUnit4']);
    // Unlike JUnit 4, JUnit 5 may be one student's choice, which must not stop the rest of a class.
    return frameworks.length > 0
      ? new GraderError('needs-library', `the tests need JUnit 5. ${ADVICE.JUnit5}`)
      : new GraderError('no-junit', `Java tests need JUnit 4 and Hamcrest. ${ADVICE.JUnit4}`);
  }

  #compileOnce(key: string, classpath: string[], readTexts: () => Promise<string[]>) {
    const compile = async () => {
      const jar = join(this.jdk.classes, `${randomUUID()}.jar`);
      const request = {
        texts: await readTexts(),
        jar,
        classpath: [this.jdk.classes, ...classpath],
      };
      return (await this.jdk.compile(request)).length === 0 ? jar : undefined;
    };
    if (!this.#compiled.has(key)) this.#compiled.set(key, compile());
    return this.#compiled.get(key)!;
  }
}

async function readHosts(isWanted: (className: string) => boolean): Promise<string[]> {
  const folder = join(hostsFolder(), 'junit');
  const names = (await readdir(folder)).filter((name) => isWanted(name.replace('.java', '')));
  return Promise.all(names.map((name) => readFile(join(folder, name), 'utf8')));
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
