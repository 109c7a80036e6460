import { LAYERS, methodsOf, type Layer } from '@x/atm/contract';

/** The version that `hello` carries. */
export const PROTOCOL_VERSION = 1;

/** One of the three classes. */
export type ClassName = (typeof LAYERS)[Layer]['className'];

/** The three classes, from the bottom layer up. */
export const CLASS_NAMES = Object.values(LAYERS).map(({ className }) => className);

/** The contract's name for a class. */
export function layerOf(name: ClassName): Layer {
  return (Object.keys(LAYERS) as Layer[]).find((layer) => LAYERS[layer].className === name)!;
}

/** The names of a class's methods. */
export function methodNames(name: ClassName, edition: 1 | 2): string[] {
  return methodsOf(layerOf(name), edition).map((method) => method.name);
}

/** A value on the wire. What JSON cannot say is an object with one of these fields. */
export type Value = null | boolean | number | string | Tagged;

/** A value that JSON has no literal for. */
export interface Tagged {
  /** An object of the program's. */
  ref?: number;
  /** Beside the `ref` of a new card: 2 if it has `init` and `getAccount`. */
  edition?: number;
  /** `NaN`, `Infinity` or `-Infinity`. */
  number?: string;
  /** A string that must be a new object. */
  copy?: string;
}

/** A number as it goes on the wire. */
export function encodeNumber(number: number): Value {
  return Number.isFinite(number) ? number : { number: String(number) };
}
