import { type Layer, LAYERS, type Method, type MethodId, METHODS } from '@x/atm/contract';
import type { Files } from '../new-files.js';
import type { Wording } from '../wording/wording.js';

/** The student's project in one programming language. */
export interface Starter {
  /** The one command that checks it. */
  command: string;
  /** What that needs besides Node, as steps of a GitHub Actions job. */
  setupSteps: string[];
  methodName(method: Method): string;
  /** The declaration of an interface, with its doc comments. */
  interfaceOf(layer: Layer, edition: 1 | 2, wording: Wording): string;
  /** The interfaces, the stubs, one test and the build files. */
  sources(edition: 1 | 2, wording: Wording): Files;
  /** Whether its checker needs this one of the grader's hosts. */
  needsHost(path: string): boolean;
}

export const ALL_LAYERS = Object.keys(LAYERS) as Layer[];

/** The methods of one interface, with their ids. */
export const entriesOf = (layer: Layer, edition: 1 | 2) =>
  (Object.entries(METHODS) as [MethodId, Method][]).filter(
    ([, method]) => method.layer === layer && method.since <= edition,
  );

/** The other interfaces that the methods of this one name. */
export function interfacesUsedBy(layer: Layer): string[] {
  return ALL_LAYERS.slice(0, ALL_LAYERS.indexOf(layer)).map((each) => LAYERS[each].interfaceName);
}
