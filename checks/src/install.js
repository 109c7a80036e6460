// Uses Quartet as an outsider would: from its tarballs and from git, in empty folders.
// The git installs take the last commit, not the working tree.
import { deepEqual, equal, match } from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { deadLinks } from './markdown.js';
import { entryPointsOf, examplesOf, LIBRARIES, PURE, ROOT } from './workspace.js';

const scratch = mkdtempSync(join(tmpdir(), 'quartet-install-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

const { packageManager } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
const GIT_URL = `git+${pathToFileURL(ROOT).href.replace(/\/$/, '')}`;
const EXAMPLES = join(ROOT, 'examples/atm');
// The settings of the package manager that runs this script would not be there for a user.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^(npm|pnpm)_(config_(loglevel|local_prefix|user_agent)|package|lifecycle)/i.test(name),
  ),
);

/** @param {string} cwd @param {string} command @param {string[]} args */
function run(cwd, command, ...args) {
  try {
    return execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
  } catch (error) {
    const { stdout, stderr } = /** @type {{ stdout: string, stderr: string }} */ (error);
    console.error(`Failed: ${command} ${args.join(' ')}\n${stdout}${stderr}`);
    process.exit(1);
  }
}

/** @param {string} cwd @param {string[]} args */
const pnpm = (cwd, ...args) => run(cwd, 'npx', '--yes', packageManager, ...args);

/** @param {string} name */
function emptyProject(name) {
  console.log(`Installing ${name}`);
  const folder = mkdtempSync(join(scratch, 'project-'));
  writeFileSync(join(folder, 'package.json'), '{ "private": true }');
  return folder;
}

/** Packs what `npm run build` has made, and lints the tarball. @param {string} folder */
function pack(folder) {
  const tarball = join(scratch, `${folder.replace('/', '-')}.tgz`);
  pnpm(join(ROOT, folder), 'pack', '--ignore-scripts', '--out', tarball);
  run(scratch, 'publint', '--strict', tarball);
  if (folder.startsWith('packages/')) run(scratch, 'attw', tarball);
  return tarball;
}

/** An installed package's pages link only to what came with it. @param {string} folder @param {string} name */
function followLinks(folder, name) {
  const top = join(folder, 'node_modules/@x', name);
  for (const page of ['README.md', 'CHANGELOG.md'])
    deepEqual(deadLinks(join(top, page), top), [], `${name}/${page}`);
}

/** Every entry point loads both ways, with the same exports. @param {string} folder @param {string[]} specifiers */
function loadEach(folder, specifiers) {
  for (const specifier of specifiers) {
    const keys = (/** @type {string} */ load) =>
      `console.log(Object.keys(${load}('${specifier}')).sort().join())`;
    const imported = run(folder, 'node', '--input-type=module', '-e', keys('await import'));
    match(imported, /\w/);
    equal(run(folder, 'node', '--no-experimental-require-module', '-e', keys('require')), imported);
  }
}

/** @param {string} folder */
function useCli(folder) {
  const quartet = (/** @type {string[]} */ ...args) =>
    run(folder, join(folder, 'node_modules/.bin/quartet'), ...args);
  match(quartet('dragon', 'fight', '--seed', '1'), /Wawelski/);
  match(quartet('link', 'deal', '--seed', '1'), /\w/);
  match(quartet('shooter', 'simulate', '--seed', '1', '--json'), /score/);
  for (const target of ['correct.js', 'class/Student_A']) {
    equal(JSON.parse(quartet('atm', 'check', join(EXAMPLES, target), '--json')).passed, true);
  }
}

const specifiersOf = (/** @type {string[]} */ libraries) =>
  libraries.flatMap(entryPointsOf).map(({ specifier }) => specifier);

function librariesFromTarballs() {
  const tarballs = LIBRARIES.map((library) => pack(`packages/${library}`));
  const folder = emptyProject('the libraries from their tarballs');
  run(folder, 'npm', 'install', ...tarballs);
  loadEach(folder, specifiersOf(LIBRARIES));
  for (const library of LIBRARIES) followLinks(folder, library);
  for (const library of PURE) {
    for (const example of examplesOf(library))
      run(folder, 'node', `node_modules/@x/${library}/${example}`);
  }

  mkdirSync(join(folder, 'src'));
  for (const [name, ending] of [
    ['pure', 'mts'],
    ['pure', 'cts'],
    ['node', 'mts'],
    ['node', 'cts'],
  ]) {
    const source = readFileSync(join(ROOT, `checks/consumer/${name}.ts`), 'utf8');
    writeFileSync(join(folder, `src/${name}.${ending}`), source);
  }
  const compilerOptions = {
    strict: true,
    module: 'node16',
    target: 'es2022',
    types: [],
    rootDir: 'src',
    outDir: 'out',
  };
  writeFileSync(
    join(folder, 'tsconfig.json'),
    JSON.stringify({ compilerOptions, include: ['src'] }),
  );
  run(folder, 'tsc');
  cpSync(join(EXAMPLES, 'correct.js'), join(folder, 'correct.mjs'));
  for (const file of ['pure.mjs', 'pure.cjs', 'node.mjs', 'node.cjs'])
    match(run(folder, 'node', `out/${file}`), /^works/);

  writeFileSync(join(folder, 'index.html'), '<script type="module" src="/src/pure.mts"></script>');
  const config = {
    build: { modulePreload: false, rolldownOptions: { output: { entryFileNames: 'bundle.mjs' } } },
  };
  writeFileSync(join(folder, 'vite.config.mjs'), `export default ${JSON.stringify(config)};`);
  run(folder, 'vite', 'build');
  match(run(folder, 'node', 'dist/bundle.mjs'), /^works/);
}

function cliFromTarball() {
  const tarball = pack('apps/cli');
  const folder = emptyProject('the CLI from its tarball alone');
  run(folder, 'npm', 'install', tarball);
  followLinks(folder, 'cli');
  useCli(folder);
}

function everythingFromGit() {
  const folder = emptyProject('the repository from its git URL');
  run(folder, 'npm', 'install', GIT_URL);
  useCli(folder);
  loadEach(
    folder,
    specifiersOf(PURE).map((specifier) => specifier.replace('@x', 'quartet')),
  );
}

function oneLibraryFromGit() {
  const folder = emptyProject('one library from the git URL');
  pnpm(folder, 'add', `${GIT_URL}#path:/packages/atm`, `--allow-build=@x/atm@${GIT_URL}`);
  loadEach(folder, specifiersOf(['atm']));
}

librariesFromTarballs();
cliFromTarball();
everythingFromGit();
oneLibraryFromGit();
console.log('Every way of installing works.');
