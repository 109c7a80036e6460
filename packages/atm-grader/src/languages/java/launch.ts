import { join } from 'node:path';
import { METHODS } from '@x/atm/contract';
import { GraderError } from '../../process/error.js';
import { LIMITS } from '../../process/limits.js';
import type { Confinement } from '../../process/walls.js';
import { CLASS_NAMES, layerOf, type ClassName } from '../../protocol/vocabulary.js';
import type { Program } from '../program.js';
import { build } from './build.js';
import { missingInterfaces, signaturesOf } from './interfaces.js';
import type { Jdk } from './jdk.js';
import { Jvm } from './jvm.js';
import { findCandidates } from './project.js';
import { findDoubt, findShortfall } from './shortfalls.js';
import { qualifiedName, readUnits, type Unit } from './units.js';

const JAR = 'submission.jar';
const MAX_ERRORS_SHOWN = 10;

/** Compiles the three classes of a Java project, or those that it can, into `folder`. */
export async function prepareJava(
  units: Unit[],
  jdk: Jdk,
  folder: string,
  confinement: Confinement = {},
): Promise<Program> {
  const candidates = findCandidates(units);
  const chosen = CLASS_NAMES.flatMap((name) =>
    candidates[name].slice(0, 1).map((declaration) => ({ name, ...declaration })),
  );
  if (chosen.length === 0) {
    throw new GraderError(
      'no-implementation',
      'no Java file declares a class Account, CreditCard or Atm, or implements their interfaces',
    );
  }

  const built = await build(jdk, {
    roots: chosen.map(({ unit }) => unit),
    units: [...units, ...(await readUnits(missingInterfaces(units), jdk))],
    jar: join(folder, JAR),
    classpath: jdk.libraries,
    trust: confinement.trust,
  });
  const { compiled, errors, missing } = built;
  const ready = chosen.filter(({ unit }) => compiled.has(unit));
  const shortfall =
    ready.length < chosen.length && findShortfall(built, await jdk.version(), jdk.release);
  if (shortfall) throw shortfall;
  const place = built.failures[0]?.place;
  const lacking =
    missing.length > 0 ? [`Compiled without what this JDK lacks: ${missing.join(', ')}.`] : [];
  if (ready.length === 0) {
    throw new GraderError('compile-error', [describeErrors(errors), ...lacking].join('\n'), place);
  }

  const notes = chosen.flatMap(({ name, unit }) => {
    const count = candidates[name].length;
    return count > 1
      ? `${count} classes could be ${name}; the one in ${unit.path} was judged.`
      : [];
  });

  const jvm = new Jvm(jdk, jdk.libraries, folder, confinement);
  const setup = {
    outputBytes: LIMITS.outputBytes,
    classpath: [JAR, ...jvm.libraries],
    classes: ready.map(({ name, unit, type }) => ({
      name,
      layer: layerOf(name),
      methodIds: methodIdsOf(name),
      type: qualifiedName(unit, type),
      signatures: signaturesOf(name, 1),
      secondEdition: signaturesOf(name, 2).slice(signaturesOf(name, 1).length),
    })),
    absent: Object.fromEntries(
      CLASS_NAMES.map((name) => [
        name,
        candidates[name].length > 0 ? `${name} does not compile` : `there is no class ${name}`,
      ]),
    ),
  };
  const launchIn = async (locale: string) => ({
    ...(await jvm.launch('quartet.Adapter', encodeURIComponent(JSON.stringify(setup)), locale)),
    isHost: true,
  });
  return {
    launch: await launchIn('en-US'),
    inPolishLocale: [...compiled].some(formatsNumbers) ? await launchIn('pl-PL') : undefined,
    notes: [...notes, ...lacking],
    classNames: Object.fromEntries(chosen.map(({ name, type }) => [layerOf(name), type.name])),
    doubt: findDoubt(built),
    compileError:
      ready.length < chosen.length ? { message: describeErrors(errors), place } : undefined,
  };
}

/** The compiler's messages, cut to a length that someone will read. */
export function describeErrors(errors: string[]): string {
  const more = errors.length - MAX_ERRORS_SHOWN;
  const shown = [...errors.slice(0, MAX_ERRORS_SHOWN), ...(more > 0 ? [`and ${more} more`] : [])];
  return ['the code does not compile:', ...shown].join('\n');
}

function methodIdsOf(className: ClassName): Record<string, string> {
  const own = Object.entries(METHODS).filter(([, { layer }]) => layer === layerOf(className));
  return Object.fromEntries(own.map(([id, { name }]) => [name, id]));
}

// Such code may work only where the decimal mark is a comma, as it was for its author.
function formatsNumbers({ words, text }: Unit): boolean {
  const formats = ['format', 'formatted', 'NumberFormat', 'DecimalFormat', 'Scanner'];
  return formats.some((word) => words.has(word)) && /["'],["']|\.parse\(|nextDouble/.test(text);
}
