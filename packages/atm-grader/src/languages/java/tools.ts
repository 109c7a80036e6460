import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, realpathSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { onExit } from 'signal-exit';

/** Settings that every JVM on the machine would pick up, and that can clash with ours. */
const JVM_VARIABLES = [
  'JAVA_TOOL_OPTIONS',
  '_JAVA_OPTIONS',
  'JDK_JAVA_OPTIONS',
  'JDK_JAVAC_OPTIONS',
  'CLASSPATH',
];

/** Runs are short, so a quick start matters more than peak speed. */
export const QUICK_START = ['-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC', '-XX:-UsePerfData'];

/** The arguments that set a class path. */
export const classpathFlag = (paths: string[]): string[] => ['-cp', paths.join(delimiter)];

/** The command for a tool of the JDK at `JAVA_HOME`, or else on `PATH`. */
export function tool(name: 'java' | 'javac'): string {
  const home = process.env.JAVA_HOME;
  return home ? join(home, 'bin', name) : name;
}

/** The environment in which the JDK behaves alike on every machine. */
export function javaEnvironment(): NodeJS.ProcessEnv {
  const kept = Object.entries(process.env).filter(([name]) => !JVM_VARIABLES.includes(name));
  // On Linux, Java can only open the paths that the locale's encoding can spell.
  const locale = process.platform === 'linux' && { LC_ALL: 'C.UTF-8' };
  return { ...Object.fromEntries(kept), ...locale };
}

/** Runs `javac`, and throws what it said if it fails. */
export async function runJavac(args: string[], cwd: string): Promise<void> {
  const javac = spawn(tool('javac'), args, { cwd, env: javaEnvironment(), windowsHide: true });
  let said = '';
  const pipes = [javac.stdout, javac.stderr];
  for (const pipe of pipes) pipe.on('data', (text: Buffer) => (said += text.toString()));
  const forget = onExit(() => void javac.kill('SIGKILL'));
  // Not `close`: under Wine, the end of a pipe is sometimes never reported.
  const [code] = (await once(javac, 'exit').finally(forget)) as [number | null];
  for (const pipe of pipes) pipe.destroy();
  if (code !== 0) throw new Error(`${tool('javac')} failed: ${said}`);
}

/** The jar in which JDK 8 keeps the compiler's tree classes. Later JDKs have none. */
export function compilerJars(): string[] {
  const { JAVA_HOME, PATH = '' } = process.env;
  const javac = (JAVA_HOME ? [join(JAVA_HOME, 'bin')] : PATH.split(delimiter))
    .flatMap((folder) => [join(folder, 'javac'), join(folder, 'javac.exe')])
    .find((path) => existsSync(path));
  const jar = javac && join(realpathSync(javac), '../../lib/tools.jar');
  return jar && existsSync(jar) ? [jar] : [];
}
