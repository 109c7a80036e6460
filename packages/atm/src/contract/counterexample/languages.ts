import { type Layer, LAYERS, type MethodId, METHODS } from '../methods.js';
import type { Notation } from '../report.js';

/** How one language writes the parts of a counterexample. */
export interface Language {
  /** Names of values: true, false, null, NaN, Infinity, -Infinity. */
  constants: Readonly<Record<string, string>>;
  number(value: number): string;
  copy(literal: string): string;
  create(layer: Layer): string;
  call(target: string, method: MethodId, args: string): string;
  assign(layer: Layer, name: string, value: string): string;
  statement(code: string): string;
  /** A statement whose exception is a refusal, so the lines after it must still run. */
  guarded(statement: string): string;
  comment: string;
}

const classOf = ({ classNames }: Notation, layer: Layer): string =>
  classNames?.[layer] ?? LAYERS[layer].className;

/** The method's own name if the notation has one, or else the interface's in the language's case. */
const nameOf = ({ methodNames }: Notation, method: MethodId, spell = (name: string) => name) =>
  methodNames?.[method] ?? spell(METHODS[method].name);

const capitalised = (name: string) => name[0]!.toUpperCase() + name.slice(1);
const inSnakeCase = (name: string) => name.replace(/[A-Z]/g, '_$&').toLowerCase();

function javascript(notation: Notation): Language {
  const { factories, awaits } = notation;
  const wait = awaits ? 'await ' : '';
  return {
    constants: {},
    number: String,
    copy: (literal) => `copyPin(${literal})`,
    create: (layer) =>
      factories ? `${wait}${LAYERS[layer].factory}()` : `new ${classOf(notation, layer)}()`,
    call: (target, method, args) => `${wait}${target}.${nameOf(notation, method)}(${args})`,
    assign: (_layer, name, value) => `const ${name} = ${value}`,
    statement: (code) => `${code};`,
    guarded: (statement) => `try { ${statement} } catch {}`,
    comment: '//',
  };
}

const java = (notation: Notation): Language => ({
  constants: {
    NaN: 'Double.NaN',
    Infinity: 'Double.POSITIVE_INFINITY',
    '-Infinity': 'Double.NEGATIVE_INFINITY',
    undefined: 'nothing',
  },
  number: (value) => String(value).replace(/^-?\d+$/, '$&.0'),
  copy: (literal) => `new String(${literal})`,
  create: (layer) => `new ${classOf(notation, layer)}()`,
  call: (target, method, args) => `${target}.${nameOf(notation, method, capitalised)}(${args})`,
  assign: (layer, name, value) =>
    `${notation.typeNames?.[layer] ?? LAYERS[layer].interfaceName} ${name} = ${value}`,
  statement: (code) => `${code};`,
  guarded: (statement) => `try { ${statement} } catch (Exception refused) {}`,
  comment: '//',
});

const python = (notation: Notation): Language => ({
  constants: {
    true: 'True',
    false: 'False',
    null: 'None',
    undefined: 'None',
    NaN: 'float("nan")',
    Infinity: 'float("inf")',
    '-Infinity': 'float("-inf")',
  },
  number: String,
  copy: (literal) => `"".join(list(${literal}))`,
  create: (layer) => `${classOf(notation, layer)}()`,
  call: (target, method, args) => `${target}.${nameOf(notation, method, inSnakeCase)}(${args})`,
  assign: (_layer, name, value) => `${name} = ${value}`,
  statement: (code) => code,
  guarded: (statement) => `try: ${statement}\nexcept Exception: pass`,
  comment: '#',
});

export const LANGUAGES = { javascript, java, python };
