import { AtmError } from '../../error.js';
import { checkKeys, type KeysOf } from '../../options.js';
import { type Layer, LAYERS, type MethodId, METHODS } from '../methods.js';
import type { Notation, Rule } from '../report.js';

/** How one language writes the parts of a counterexample. */
export interface Language {
  /** Names of values: true, false, null, NaN, Infinity, -Infinity. */
  constants: Readonly<Record<string, string>>;
  number(value: number): string;
  copy(literal: string): string;
  create: (layer: Layer) => string;
  call: (target: string, method: MethodId, args: string) => string;
  assign(layer: Layer, name: string, value: string): string;
  statement(code: string): string;
  /** A statement whose exception is a refusal, so the lines after it must still run. */
  guarded(statement: string): string;
  /** A statement that is run so many times. */
  repeated(count: number, statement: string): string;
  comment: string;
}

const classOf = ({ classNames }: Notation, layer: Layer): string =>
  classNames?.[layer] ?? LAYERS[layer].className;

const SPELLINGS = {
  javascript: (name: string) => name,
  java: (name: string) => name[0]!.toUpperCase() + name.slice(1),
  python: (name: string) => name.replace(/[A-Z]/g, '_$&').toLowerCase(),
};

const KEYS: KeysOf<Notation> = {
  language: true,
  factories: true,
  awaits: true,
  classNames: true,
  typeNames: true,
  methodNames: true,
};

/** @throws AtmError `invalid-argument` for an unknown key or language */
export function checkNotation(notation: Notation): void {
  checkKeys('notation', notation, KEYS);
  const { language = 'javascript', classNames = {}, typeNames = {}, methodNames = {} } = notation;
  checkKeys('notation.classNames', classNames, LAYERS);
  checkKeys('notation.typeNames', typeNames, LAYERS);
  checkKeys('notation.methodNames', methodNames, METHODS);
  if (Object.hasOwn(SPELLINGS, language)) return;
  const known = Object.keys(SPELLINGS).join(', ');
  throw new AtmError('invalid-argument', `language must be one of ${known}, not ${language}`);
}

/** A method as its author knows it: `depositFunds`, or in Java `DepositFunds`. */
export function methodName(method: MethodId, notation: Notation = {}): string {
  checkNotation(notation);
  const { language = 'javascript', methodNames } = notation;
  return methodNames?.[method] ?? SPELLINGS[language](METHODS[method].name);
}

/** What a rule is about, such as `Account.DepositFunds`, or `Account` for a whole class. */
export function subjectOf({ layer, method }: Rule, notation: Notation): string {
  checkNotation(notation);
  const className = classOf(notation, layer);
  return method ? `${className}.${methodName(method, notation)}` : className;
}

function javascript(notation: Notation): Language {
  const { factories, awaits } = notation;
  const wait = awaits ? 'await ' : '';
  return {
    constants: {},
    number: String,
    copy: (literal) => `copyPin(${literal})`,
    create: (layer) =>
      factories ? `${wait}${LAYERS[layer].factory}()` : `new ${classOf(notation, layer)}()`,
    call: (target, method, args) => `${wait}${target}.${methodName(method, notation)}(${args})`,
    assign: (_layer, name, value) => `const ${name} = ${value}`,
    statement: (code) => `${code};`,
    guarded: (statement) => `try { ${statement} } catch {}`,
    repeated: (count, statement) => `for (let i = 0; i < ${count}; i++) ${statement}`,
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
  call: (target, method, args) => `${target}.${methodName(method, notation)}(${args})`,
  assign: (layer, name, value) =>
    `${notation.typeNames?.[layer] ?? LAYERS[layer].interfaceName} ${name} = ${value}`,
  statement: (code) => `${code};`,
  guarded: (statement) => `try { ${statement} } catch (Exception refused) {}`,
  repeated: (count, statement) => `for (int i = 0; i < ${count}; i++) ${statement}`,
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
  call: (target, method, args) => `${target}.${methodName(method, notation)}(${args})`,
  assign: (_layer, name, value) => `${name} = ${value}`,
  statement: (code) => code,
  guarded: (statement) => `try: ${statement}\nexcept Exception: pass`,
  repeated: (count, statement) => `for _ in range(${count}): ${statement}`,
  comment: '#',
});

export const LANGUAGES = { javascript, java, python };
