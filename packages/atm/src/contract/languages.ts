import type { Layer, Notation } from './report.js';

/** How one language writes the parts of a counterexample. */
export interface Language {
  /** Names of values: true, false, null, NaN, Infinity, -Infinity. */
  constants: Readonly<Record<string, string>>;
  number(value: number): string;
  copy(literal: string): string;
  create(layer: Layer): string;
  call(target: string, method: string, args: string): string;
  assign(layer: Layer, name: string, value: string): string;
  statement(code: string): string;
  /** A statement whose exception is a refusal, so the lines after it must still run. */
  guarded(statement: string): string;
  comment: string;
}

const CLASS = { account: 'Account', card: 'CreditCard', atm: 'Atm' };
const FACTORY = { account: 'createAccount', card: 'createCard', atm: 'createAtm' };

function javascript({ factories, awaits }: Notation): Language {
  const wait = awaits ? 'await ' : '';
  return {
    constants: {},
    number: String,
    copy: (literal) => `copyPin(${literal})`,
    create: (layer) => (factories ? `${wait}${FACTORY[layer]}()` : `new ${CLASS[layer]}()`),
    call: (target, method, args) => `${wait}${target}.${method}(${args})`,
    assign: (_layer, name, value) => `const ${name} = ${value}`,
    statement: (code) => `${code};`,
    guarded: (statement) => `try { ${statement} } catch {}`,
    comment: '//',
  };
}

const JAVA: Language = {
  constants: {
    NaN: 'Double.NaN',
    Infinity: 'Double.POSITIVE_INFINITY',
    '-Infinity': 'Double.NEGATIVE_INFINITY',
    undefined: 'nothing',
  },
  number: (value) => String(value).replace(/^-?\d+$/, '$&.0'),
  copy: (literal) => `new String(${literal})`,
  create: (layer) => `new ${CLASS[layer]}()`,
  call: (target, method, args) =>
    `${target}.${method[0]!.toUpperCase()}${method.slice(1)}(${args})`,
  assign: (layer, name, value) => `I${CLASS[layer]} ${name} = ${value}`,
  statement: (code) => `${code};`,
  guarded: (statement) => `try { ${statement} } catch (Exception refused) {}`,
  comment: '//',
};

const PYTHON: Language = {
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
  create: (layer) => `${CLASS[layer]}()`,
  call: (target, method, args) =>
    `${target}.${method.replace(/[A-Z]/g, '_$&').toLowerCase()}(${args})`,
  assign: (_layer, name, value) => `${name} = ${value}`,
  statement: (code) => code,
  guarded: (statement) => `try: ${statement}\nexcept Exception: pass`,
  comment: '#',
};

export const LANGUAGES = { javascript, java: () => JAVA, python: () => PYTHON };
