// Each submission here reaches only for a file, a variable or a server that the test has set up.
import { spawnSync } from 'node:child_process';
import { chmodSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { hasJava } from '../../../scripts/tools.js';
import { checkSubmission, gradeClass, scoreTests } from '../src/index.js';
import { confine } from '../src/process/walls.js';
import { EXAMPLES, imports, javaProject, members } from './projects.js';
import { startAt } from './remotes.js';
import { folderWith } from './scratch.js';

const CORRECT = readFileSync(join(EXAMPLES, 'correct.js'), 'utf8');
const SECRET = 'of the teacher';
const IS_ROOT = process.getuid?.() === 0;
const HAS_BUBBLEWRAP =
  spawnSync('bwrap', '--unshare-all --ro-bind / / --proc /proc true'.split(' ')).status === 0;

const account = (body) => `const fs = require('node:fs');
  exports.Account = class { async accountStatus() {
    ${body} } };`;
const answerAt = async (path, bounds = {}) =>
  (await (await startAt(path, 30, bounds)).factories.createAccount()).accountStatus();

/** What the grader makes of a program that is asked for a balance. */
async function failureAt(path, bounds = {}) {
  try {
    const remote = await startAt(path, 30, bounds);
    await Promise.allSettled([(await remote.factories.createAccount()).accountStatus()]);
    return remote.failure;
  } catch (error) {
    return error;
  }
}

const stopped = (place, tried) => ({
  code: 'needs-trust',
  place,
  message: expect.stringContaining(tried),
});

async function serve() {
  const server = createServer((socket) => socket.on('error', () => {}).end(String(++visits)));
  let visits = 0;
  await new Promise((done) => server.listen(0, '127.0.0.1', done));
  onTestFinished(() => server.close());
  return { port: server.address().port, visits: () => visits };
}

describe('a module', () => {
  test.each([
    ['fs.readFileSync(FILE)', 'read'],
    ['await fs.promises.readFile(FILE)', 'read'],
    ['await new Promise((done) => fs.readFile(FILE, done))', 'read'],
    ['fs.existsSync(FILE)', 'read'],
    ['fs.readdirSync(FILE + "/..")', 'read'],
    ['fs.unlinkSync(FILE)', 'change'],
    ['fs.writeFileSync(FILE, "")', 'change'],
    ['fs.symlinkSync(FILE, "link")', 'change'],
    ['fs.readFileSync("../other/secret.txt")', `read ${join('../other/secret.txt')}`],
    ['require("net").connect(PORT, "127.0.0.1")', 'network'],
    ['await fetch("http://127.0.0.1:" + PORT)', 'network'],
    ['require("http").get("http://127.0.0.1:" + PORT)', 'network'],
    ['require("dgram").createSocket("udp4").send("", PORT, "127.0.0.1")', 'network'],
    ['require("dns").lookup("127.0.0.1", () => {})', 'network'],
    [
      'const names = new (require("dns").promises.Resolver)(); names.setServers(["127.0.0.1:" + PORT]); await names.resolve("a.test")',
      'network',
    ],
    ['require("net").createServer().listen(0, "127.0.0.1")', 'network'],
    ['require("child_process").spawnSync(process.execPath, ["-v"])', 'start a program'],
    ['new (require("worker_threads").Worker)("", { eval: true })', 'start a program or thread'],
    ['process.kill(process.ppid, 0)', 'process.kill'],
    ['for (let n = 0; n < 99; n++) fs.appendFileSync("big", Buffer.alloc(2 ** 20))', '64 MB'],
  ])('is stopped at %s, even if it catches the error', async (deed, tried) => {
    // With no bubblewrap to be found, it is Node's wall that is tested.
    vi.stubEnv('PATH', '');
    const { port, visits } = await serve();
    const folder = folderWith({ 'other/secret.txt': SECRET, 'own/index.cjs': '' });
    const file = join(folder, 'other/secret.txt');
    const code = deed.replace('FILE', JSON.stringify(file)).replace('PORT', port);
    writeFileSync(join(folder, 'own/index.cjs'), account(`try { ${code}; } catch {}`));
    expect(await failureAt(join(folder, 'own'))).toMatchObject(stopped('index.cjs:3', tried));
    expect([readFileSync(file, 'utf8'), visits()]).toEqual([SECRET, 0]);
  });

  test('is stopped at a native addon, such as a database', async () => {
    const folder = folderWith({ 'index.cjs': account('require("./db.node");'), 'db.node': '' });
    expect(await failureAt(folder)).toMatchObject(stopped('index.cjs:3', 'dlopen'));
  });

  test.runIf(process.getBuiltinModule('node:sqlite'))("is stopped at Node's SQLite", async () => {
    const file = JSON.stringify(join(folderWith(), 'bank.db'));
    const body = `new (require('node:sqlite').DatabaseSync)(${file});`;
    expect(await failureAt(folderWith({ 'index.cjs': account(body) }))).toMatchObject(
      stopped('index.cjs:3', 'sqlite'),
    );
  });

  test('in TypeScript, has its aliases and settings, and is stopped on the right line', async () => {
    const file = join(folderWith({ 'secret.txt': SECRET }), 'secret.txt');
    const folder = folderWith({
      'tsconfig.json': '{ "compilerOptions": { "baseUrl": ".", "paths": { "@/*": ["src/*"] } } }',
      'src/index.ts': `export { Account } from '@/db.config';`,
      'src/db.config.ts': `import { readFileSync } from 'node:fs'; import five from 'five';
        enum Unused { A }
        export class Account { accountStatus(): unknown { return five && readFileSync(${JSON.stringify(file)}); } }`,
      'node_modules/five/index.js': 'module.exports = 5;',
    });
    expect(await failureAt(folder)).toMatchObject(stopped('db.config.ts:3', 'read'));
  });

  test('has its own files and a temporary folder, but not the variables', async () => {
    vi.stubEnv('TEACHERS_TOKEN', SECRET);
    const body = `require('http'), require('child_process');
      const file = require('path').join(require('os').tmpdir(), 'a');
      try { fs.readFileSync('not-yet.json'); } catch { fs.writeFileSync(file, 'new'); }
      return fs.readFileSync(file) + fs.readFileSync('data.txt') + process.env.TEACHERS_TOKEN;`;
    const folder = folderWith({ 'index.cjs': account(body), 'data.txt': ' own ' });
    expect(await answerAt(folder)).toBe('new own undefined');
  });
});

test('a folder that is filled where the host does not count is stopped too', async () => {
  const body = `const file = await fs.promises.open('big', 'w');
    await file.write(Buffer.alloc(2 ** 20 * 70)); await new Promise(() => {});`;
  const folder = folderWith({ 'index.cjs': account(body) });
  expect(await failureAt(folder)).toMatchObject(stopped(undefined, '64 MB'));
});

test('trust lifts the walls', async () => {
  vi.stubEnv('TEACHERS_TOKEN', '!');
  const file = join(folderWith({ 'secret.txt': SECRET }), 'secret.txt');
  const body = `return fs.readFileSync(${JSON.stringify(file)}) + process.env.TEACHERS_TOKEN;`;
  const folder = folderWith({ 'index.cjs': account(body) });
  expect(await answerAt(folder, { trust: true })).toBe(`${SECRET}!`);
});

describe("a submission's own files", () => {
  test("in a class, a neighbour's work is not judged, and a report names its walls", async () => {
    const folder = folderWith({
      'copier/index.js': `// An Account and an Atm.\nexport * from '../other/index.js';`,
      'flat.mjs': `export * from './original.mjs'; // An Account and an Atm.`,
      'original.mjs': `// import './flat.mjs';\nexport class Account {}`,
      'other/index.js': CORRECT,
    });
    const [copier, flat, original, other] = (await gradeClass(folder, { timeout: 30 })).submissions;
    expect(copier.error).toMatchObject(stopped('index.js:2', 'import ../other/index.js'));
    expect(flat.error).toMatchObject(stopped('flat.mjs:1', 'import ./original.mjs'));
    expect([copier.verdict, copier.mark]).toEqual(['not-judged', undefined]);
    const walls = ['node-permissions', ...(HAS_BUBBLEWRAP ? ['bubblewrap'] : [])];
    expect(original).toMatchObject({ verdict: 'failed', walls });
    expect(other).toMatchObject({ mark: 1, walls });
  });

  test.each([
    ['data from further out', 'fs.readFileSync("../marks.csv")'],
    ['a hidden file', 'fs.readFileSync(".token")'],
    ["the teacher's tests", 'fs.readFileSync("tests/hidden.js")'],
  ])('alone, it has what it imports, but not %s', async (_, deed) => {
    const folder = folderWith({
      'lib/five.js': 'module.exports = 5;',
      'marks.csv': SECRET,
      'src/.token': SECRET,
      'src/tests/hidden.js': SECRET,
      'src/atm.cjs': account(`if (require('../lib/five.js') === 5) ${deed};`),
    });
    const bounds = { isAlone: true, teacherTests: join(folder, 'src/tests') };
    expect(await failureAt(join(folder, 'src/atm.cjs'), bounds)).toMatchObject(
      stopped('atm.cjs:3', 'read'),
    );
  });

  test.skipIf(process.platform === 'win32')('a link leads nowhere outside them', async () => {
    const folder = folderWith({
      'other/secret.txt': SECRET,
      'own/index.cjs': account('return String(fs.readFileSync("link/secret.txt"));'),
    });
    symlinkSync('../other', join(folder, 'own/link'));
    expect(await failureAt(join(folder, 'own'))).toMatchObject(stopped('index.cjs:3', 'read'));
  });

  test('its packages come with theirs, each in its own version', async () => {
    const packaged = (path, text, ...needs) => ({
      [`${path}/index.js`]: `module.exports = ${text};`,
      [`${path}/package.json`]: JSON.stringify({
        dependencies: Object.fromEntries(needs.map((name) => [name, '*'])),
      }),
    });
    const folder = folderWith({
      ...packaged('node_modules/@s/a', '"a" + require("b") + require("c")', 'b', 'c'),
      ...packaged('node_modules/@s/a/node_modules/b', '"2"'),
      ...packaged('node_modules/b', '"1"'),
      ...packaged('node_modules/c', '"c" + require("b")', 'b', '@s/a'),
      'own/index.cjs': account('return require("@s/a");'),
    });
    expect(await answerAt(join(folder, 'own'))).toBe('a2c1');
  });
});

test('tests are confined as code is', async () => {
  const file = join(folderWith({ 'secret.txt': SECRET }), 'secret.txt');
  const folder = folderWith({
    'a.test.mjs': `import test from 'node:test'; import { unlinkSync } from 'node:fs';
      test('tidies up', () => unlinkSync(${JSON.stringify(file)}));`,
  });
  expect((await scoreTests(folder, { timeout: 30 })).error).toMatchObject({
    code: 'needs-trust',
    message: expect.stringContaining('a.test.mjs:2 tried to change'),
  });
  expect(readFileSync(file, 'utf8')).toBe(SECRET);
});

describe('the outer walls hold without the inner one', () => {
  async function run(script, confinement, PATH = process.env.PATH) {
    vi.stubEnv('PATH', PATH);
    const inner = { command: process.execPath, args: ['-e', script] };
    const runtime = { paths: [join(process.execPath, '../..')], trial: ['-v'] };
    const needs = { runtime, reads: [], scratch: folderWith() };
    const { command, args, env, user } = await confine(inner, needs, confinement);
    return spawnSync(command, args, { env, ...user, encoding: 'utf8' }).stderr;
  }
  const reading = (folder) => `fs.readFileSync(${JSON.stringify(join(folder, 'secret.txt'))})`;

  test.runIf(HAS_BUBBLEWRAP)('bubblewrap hides the disk and the network', async () => {
    expect(await run(reading(folderWith({ 'secret.txt': SECRET })), {})).toContain('ENOENT');
    expect(await run(`net.connect(${(await serve()).port}, '127.0.0.1')`, {})).toContain('REFUSED');
  });

  test.runIf(IS_ROOT)("another user cannot read the teacher's files", async () => {
    const folder = folderWith({ 'secret.txt': SECRET });
    chmodSync(folder, 0o700);
    expect(await run(reading(folder), { runAs: 'nobody' }, '')).toContain('EACCES');
  });
});

test.runIf(IS_ROOT)(
  'a module runs as another user, from a folder that is closed to them',
  async () => {
    const folder = folderWith({
      'index.ts': 'export class Account { accountStatus(): number { return process.getuid(); } }',
    });
    const curious = folderWith({
      'settings.json': '1',
      'own/index.cjs': account('require("../settings.json");'),
    });
    expect(await failureAt(join(curious, 'own'), { runAs: 'nobody', isAlone: true })).toMatchObject(
      stopped('index.cjs:3', 'import ../settings.json'),
    );
    expect(await answerAt(folder, { runAs: 'nobody' })).toBeGreaterThan(0);
    await expect(checkSubmission(folder, { runAs: 'no one' })).rejects.toMatchObject({
      code: 'invalid-argument',
    });
  },
);

// Bubblewrap lends the grader a temporary disk of its own, which is small.
test
  .runIf(HAS_BUBBLEWRAP)
  .each([
    ['a module', { 'index.js': CORRECT + ' '.repeat(1e5) }, 0.05],
    ['a module that writes', { 'index.cjs': account('fs.writeFileSync("a", "x".repeat(3e6))') }, 2],
    ...(hasJava() ? [['Java', javaProject('src'), 0.05]] : []),
  ])('a full disk is named, and gives %s no mark', { tags: 'long' }, (_, files, megabytes) => {
  const [TMPDIR, grader] = [folderWith(), join(import.meta.dirname, '../dist/index.js')];
  const script = `const { checkSubmission } = await import('${pathToFileURL(grader)}');
    await checkSubmission('${folderWith(files)}', { timeout: 30 }).catch((error) => console.log(error.code));`;
  const small = ['--size', `${Math.round(megabytes * 2 ** 20)}`, '--tmpfs', TMPDIR];
  const node = [process.execPath, '--input-type=module', '-e', script];
  const { stdout } = spawnSync('bwrap', ['--dev-bind', '/', '/', ...small, ...node], {
    env: { ...process.env, TMPDIR },
    encoding: 'utf8',
  });
  expect(stdout).toBe('disk-full\n');
});

describe.skipIf(!hasJava())('Java', () => {
  const javaAccount = (body, more = '') =>
    folderWith({
      'Account.java': `import java.io.*; import java.net.*; import java.nio.file.*; import java.util.*;
        class Account { ${more} public double AccountStatus() throws Exception {
          try { ${body}; } catch (Throwable caught) {} return 5; } }`,
    });

  test.each([
    ['new File(FILE).delete()', 'java.io.File'],
    ['new PrintWriter(FILE).close()', 'new java.io.PrintWriter'],
    ['new Socket("127.0.0.1", PORT).close()', 'new java.net.Socket'],
    ['Optional.of("TEACHERS_TOKEN").map(System::getenv)', 'java.lang.System.getenv'],
    ['class Log extends FileWriter { Log() throws IOException { super(FILE); } }', 'FileWriter'],
    ['Runtime.getRuntime().exec(new String[] {"true"})', 'java.lang.Runtime.exec'],
    ['String.class.getMethod("length").invoke("")', 'java.lang.reflect.Method.invoke'],
  ])('is stopped at %s, even if it catches the error', async (deed, tried) => {
    const { port, visits } = await serve();
    const file = join(folderWith({ 'secret.txt': SECRET }), 'secret.txt');
    const code = deed.replace('FILE', JSON.stringify(file)).replace('PORT', port);
    expect(await failureAt(javaAccount(code))).toMatchObject(stopped('Account.java:3', tried));
    expect([readFileSync(file, 'utf8'), visits()]).toEqual([SECRET, 0]);
  });

  test('a field cannot be stopped as it runs, and is refused at once', async () => {
    const folder = javaAccount('', 'static Path log = Paths.get("log.txt");');
    expect(await failureAt(folder)).toMatchObject(stopped('Account.java:2', 'Paths.get'));
  });

  test('what students do use is free, and so is code that never runs', async () => {
    const body = `new PrintStream(new ByteArrayOutputStream()).println(new java.math.BigDecimal("1"));
      new Scanner(new BufferedReader(new StringReader("1"))).nextInt();
      new java.text.DecimalFormat("0.00").format(java.time.LocalDate.now().getYear());
      java.util.logging.Logger.getLogger(getClass().getName()).info("" + new int[0].clone().length);
      java.security.MessageDigest.getInstance("SHA-256").digest("".getBytes());
      Arrays.asList(1).stream().map(String::valueOf).toArray(String[]::new);
      new javax.security.auth.login.LoginException().printStackTrace();
      if (true) return 7`;
    const main = 'public static void main(String[] a) { new File("a").delete(); }';
    expect(await answerAt(javaAccount(body, main))).toBe(7);
  });

  test('trust lifts the list', async () => {
    const outside = folderWith();
    const folder = javaAccount(`new File(${JSON.stringify(outside)}, "made").mkdir()`);
    await answerAt(folder, { trust: true });
    expect(readdirSync(outside)).toEqual(['made']);
  });

  test.runIf(IS_ROOT)('it runs as another user', async () => {
    const body = 'if (!System.getProperty("user.name").equals("root")) return 7';
    expect(await answerAt(javaAccount(body), { runAs: 'nobody' })).toBe(7);
  });

  test('tests are held to the list', { tags: 'long' }, async () => {
    const folder = folderWith({
      ...javaProject('src', [imports('Atm', 'import java.io.*;'), members('Atm', 'File log;')]),
      'ATest.java': `public class ATest {
        @org.junit.Test public void looks() { System.getenv("TEACHERS_TOKEN"); } }`,
    });
    expect((await scoreTests(folder, { timeout: 30 })).error).toMatchObject({
      code: 'needs-trust',
      message: expect.stringContaining('ATest.java:2 tried to use java.lang.System.getenv'),
    });
  });
});
