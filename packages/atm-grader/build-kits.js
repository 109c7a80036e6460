// Bundles what leaves the teacher's machine, and so can import nothing: the starter's checker, the
// Gradescope autograder, and the hosts that they start. It runs after tsup, on tsup's hosts.
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build } from 'esbuild';

/** The transpiler is most of the weight, so the hosts share one copy. */
const sharedJiti = {
  name: 'shared-jiti',
  setup: (bundler) =>
    bundler.onResolve({ filter: /^jiti$/ }, () => ({ path: './jiti.mjs', external: true })),
};

const hosts = readdirSync('dist/hosts').filter((name) => name.endsWith('.mjs'));

const { metafile } = await build({
  entryPoints: {
    check: 'src/handout/checker-main.ts',
    autograder: 'src/autograder-main.ts',
    'hosts/jiti': 'jiti/static',
    ...Object.fromEntries(
      hosts.map((name) => [`hosts/${basename(name, '.mjs')}`, `./dist/hosts/${name}`]),
    ),
  },
  outdir: 'dist/kits',
  outExtension: { '.js': '.mjs' },
  bundle: true,
  minifyWhitespace: true,
  minifySyntax: true,
  platform: 'node',
  format: 'esm',
  target: 'node20',
  // For the CommonJS libraries inside.
  banner: {
    js: "import { createRequire as kitRequire } from 'node:module'; const require = kitRequire(import.meta.url);",
  },
  define: { __filename: 'import.meta.url' },
  plugins: [sharedJiti],
  metafile: true,
  logLevel: 'warning',
});

/** The licence of each library of which some code is in a bundle. */
function licences() {
  const inputs = Object.values(metafile.outputs).flatMap((output) =>
    Object.keys(output.inputs).filter((path) => output.inputs[path].bytesInOutput > 0),
  );
  const folders = inputs.map((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0]);
  return [...new Set(folders.filter(Boolean))].sort().map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json')));
    const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
    return `${name} ${version} (${license})\n\n${file ? readFileSync(join(folder, file)) : ''}`;
  });
}

writeFileSync(
  'dist/kits/LICENSES.txt',
  ['This program is part of Quartet (MIT), and may include these libraries.', ...licences()].join(
    `\n\n${'-'.repeat(80)}\n\n`,
  ),
);
copyFileSync('node_modules/@x/atm/assignment.schema.json', 'dist/kits/assignment.schema.json');
