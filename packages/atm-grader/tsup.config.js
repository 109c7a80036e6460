import { cpSync, readFileSync } from 'node:fs';
import { library } from '../../tsup.base.js';

export default [
  {
    ...library({ index: 'src/index.ts', text: 'src/text.ts' }),
    shims: true,
    // p-map has no CommonJS build, so it is bundled, with its licence.
    noExternal: ['p-map'],
    footer: { js: `/*! Includes p-map.\n${readFileSync('node_modules/p-map/license', 'utf8')}*/` },
    clean: ['!hosts/**'],
    // The docs name these, so a reader with only the tarball needs them too.
    onSuccess: async () => cpSync('../../examples/atm', 'dist/examples/atm', { recursive: true }),
  },
  // What runs in child processes. It is found by path, so it shares no chunk with the library.
  {
    entry: {
      module: 'src/languages/module/host.ts',
      suite: 'src/suites/node/host.ts',
      guard: 'src/languages/module/guard.ts',
    },
    // A confined host can read only its own folder and the transpiler.
    noExternal: [/^(?!jiti$|node:)/],
    // `node:test` has no name without its prefix.
    removeNodeProtocol: false,
    outDir: 'dist/hosts',
    outExtension: () => ({ js: '.mjs' }),
    format: ['esm'],
    target: 'node20',
    splitting: false,
    clean: true,
    onSuccess: async () => cpSync('java/quartet', 'dist/hosts', { recursive: true }),
  },
];
