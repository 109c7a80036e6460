import { type Layer, LAYERS, type Method } from '@x/atm/contract';
import type { Files } from '../new-files.js';
import type { Wording } from '../wording/wording.js';
import { ALL_LAYERS, entriesOf, interfacesUsedBy, type Starter } from './starter.js';

const TYPES = {
  pin: 'string',
  amount: 'number',
  number: 'number',
  boolean: 'boolean',
  nothing: 'void',
  card: LAYERS.card.interfaceName,
  account: LAYERS.account.interfaceName,
};

const MANIFEST = {
  name: 'atm',
  private: true,
  type: 'module',
  scripts: { check: 'node .checker/check.mjs', test: 'node .checker/test.mjs' },
  // For an editor alone: both scripts run without an install.
  devDependencies: { '@types/node': '^20.19.0' },
};

const TSCONFIG = {
  compilerOptions: {
    target: 'ES2022',
    module: 'NodeNext',
    types: ['node'],
    strict: true,
    noEmit: true,
    allowImportingTsExtensions: true,
    verbatimModuleSyntax: true,
  },
  include: ['src', 'test'],
};

// Node 20 cannot load TypeScript, so the tests go through the checker's own transpiler.
const TEST_LOADER = `import { readdirSync } from 'node:fs';
import { createJiti } from './hosts/jiti.mjs';

const jiti = createJiti(import.meta.url, { fsCache: false });
for (const name of readdirSync(new URL('../test', import.meta.url), { recursive: true })) {
  if (/\\.test\\.[jt]s$/.test(name)) await jiti.import(\`../test/\${name}\`);
}
`;

const TEST = `import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Account } from '../src/index.ts';

test('a deposit adds to the balance', () => {
  const account = new Account();
  account.depositFunds(100);
  assert.equal(account.accountStatus(), 100);
});
`;

function signature({ name, parameters, gives }: Method): string {
  const list = parameters.map((parameter) => `${parameter.name}: ${TYPES[parameter.type]}`);
  return `${name}(${list.join(', ')}): ${TYPES[gives]}${gives === 'account' ? ' | null' : ''}`;
}

function interfaceOf(layer: Layer, edition: 1 | 2, wording: Wording): string {
  const methods = entriesOf(layer, edition).map(
    ([id, method]) => `  /** ${wording.methods[id]} */\n  ${signature(method)};`,
  );
  return `/** ${wording.interfaces[layer]} */
export interface ${LAYERS[layer].interfaceName} {
${methods.join('\n')}
}
`;
}

function stubOf(layer: Layer, edition: 1 | 2, wording: Wording): string {
  const { className, interfaceName } = LAYERS[layer];
  const imports = [...interfacesUsedBy(layer), interfaceName].sort();
  const methods = entriesOf(layer, edition).map(
    ([, method]) => `  ${signature(method)} {\n    throw new Error('${wording.stub}');\n  }`,
  );
  return `import type { ${imports.join(', ')} } from './interfaces.ts';

export class ${className} implements ${interfaceName} {
${methods.join('\n\n')}
}
`;
}

function sources(edition: 1 | 2, wording: Wording): Files {
  const names = ALL_LAYERS.map((layer) => LAYERS[layer].className);
  const files: Files = {
    'package.json': `${JSON.stringify(MANIFEST, null, 2)}\n`,
    'tsconfig.json': `${JSON.stringify(TSCONFIG, null, 2)}\n`,
    '.gitignore': 'node_modules/\n',
    '.checker/test.mjs': TEST_LOADER,
    'src/index.ts': names.map((name) => `export { ${name} } from './${name}.ts';\n`).join(''),
    'src/interfaces.ts': ALL_LAYERS.map((layer) => interfaceOf(layer, edition, wording)).join('\n'),
    'test/account.test.ts': TEST,
  };
  for (const layer of ALL_LAYERS) {
    files[`src/${LAYERS[layer].className}.ts`] = stubOf(layer, edition, wording);
  }
  return files;
}

/** A project with `node:test`, which runs without an install. */
export const TYPESCRIPT_STARTER: Starter = {
  command: 'npm run check',
  setupSteps: [],
  methodName: ({ name }) => name,
  interfaceOf,
  sources,
  needsHost: (path) => path.endsWith('.mjs') && path !== 'suite.mjs',
};
