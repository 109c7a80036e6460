import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, join } from 'node:path';

/** Each of Debian's jars names those that it needs in turn. */
const DEBIAN_JUNIT_4 = ['junit4', 'hamcrest', 'hamcrest-core', 'hamcrest-library'];
const DEBIAN_JUNIT_5 = ['junit-jupiter-engine', 'junit-jupiter-params', 'junit-platform-launcher'];

/**
 * The jars of JUnit 4 and 5 on this machine, as far as it has them: Debian's, or else those that a
 * build has left in Maven's local repository.
 */
export function findJUnitJars(debian = '/usr/share/java', maven = mavenRepository()): string[] {
  const inDebian = (names: string[]) => existing(names.map((name) => join(debian, `${name}.jar`)));
  const orElse = (jars: string[], others: (repository: string) => string[]) =>
    jars.some((jar) => basename(jar).startsWith('junit')) ? jars : others(maven);
  return [
    ...orElse(inDebian(DEBIAN_JUNIT_4), junit4In),
    ...orElse(inDebian(DEBIAN_JUNIT_5), junit5In),
  ];
}

function junit4In(repository: string): string[] {
  const junit = newest(repository, 'junit/junit', /^4\./);
  const hamcrest = ['hamcrest', 'hamcrest-core', 'hamcrest-library'].flatMap((name) =>
    newest(repository, `org/hamcrest/${name}`),
  );
  return junit.length > 0 ? [...junit, ...hamcrest] : [];
}

// Jupiter 5.x.y goes only with Platform 1.x.y.
function junit5In(repository: string): string[] {
  for (const version of versionsOf(repository, 'org/junit/jupiter/junit-jupiter-engine', /^5\./)) {
    const jupiter = (part: string) =>
      jarOf(repository, `org/junit/jupiter/junit-jupiter-${part}`, version);
    const platform = (part: string) =>
      jarOf(repository, `org/junit/platform/junit-platform-${part}`, version.replace('5', '1'));
    const jars = [
      ...['api', 'engine'].map(jupiter),
      ...['commons', 'engine', 'launcher'].map(platform),
    ];
    if (!jars.every((jar) => existsSync(jar))) continue;
    return [
      ...jars,
      ...existing([jupiter('params')]),
      ...newest(repository, 'org/opentest4j/opentest4j'),
      ...newest(repository, 'org/apiguardian/apiguardian-api'),
    ];
  }
  return [];
}

function mavenRepository(): string {
  const folder = join(homedir(), '.m2');
  const [settings] = existing([join(folder, 'settings.xml')]);
  const text = settings ? readFileSync(settings, 'utf8').replace(/<!--[^]*?-->/g, '') : '';
  const chosen = /<localRepository>\s*(.+?)\s*</.exec(text)?.[1];
  return chosen?.replace('${user.home}', homedir()) ?? join(folder, 'repository');
}

/** The jar of an artifact's newest version, if there is one. */
function newest(repository: string, artifact: string, versions = /^\d/): string[] {
  const all = versionsOf(repository, artifact, versions);
  return existing(all.map((version) => jarOf(repository, artifact, version))).slice(0, 1);
}

/** The newest first. */
function versionsOf(repository: string, artifact: string, versions: RegExp): string[] {
  return existing([join(repository, artifact)])
    .flatMap((folder) => readdirSync(folder))
    .filter((version) => versions.test(version))
    .sort((a, b) => b.localeCompare(a, 'en', { numeric: true }));
}

function jarOf(repository: string, artifact: string, version: string): string {
  return join(repository, artifact, version, `${basename(artifact)}-${version}.jar`);
}

function existing(paths: string[]): string[] {
  return paths.filter((path) => existsSync(path));
}
