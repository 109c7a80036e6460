import { existsSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import iconv from 'iconv-lite';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { hasJava } from '../../../scripts/tools.js';
import { checkSubmission } from '../src/index.js';
import { Jdk } from '../src/languages/java/jdk.js';
import { findJUnitJars } from '../src/languages/java/junit-jars.js';
import { prepareJava } from '../src/languages/java/launch.js';
import { findCandidates } from '../src/languages/java/project.js';
import { readUnits } from '../src/languages/java/units.js';
import { prepareProgram } from '../src/languages/prepare.js';
import { Remote } from '../src/protocol/remote.js';
import { imports, javaProject, members, NOT_IMPLEMENTED, SECOND_EDITION } from './projects.js';
import { jdk } from './remotes.js';
import { folderWith } from './scratch.js';

const LOMBOK = '/usr/share/java/lombok.jar';
const edited = (...edits) => javaProject('src', edits);
const without = (files, pattern) =>
  Object.fromEntries(Object.entries(files).filter(([path]) => !pattern.test(path)));
const everywhere = (files, from, to) =>
  Object.fromEntries(
    Object.entries(files).map(([path, text]) => [path, text.replaceAll(from, to)]),
  );
const inDeposit = (code) => [
  'Account',
  'DepositFunds(double amount) {',
  `DepositFunds(double amount) { ${code}`,
];

test('without a JDK, the message says how to get one', async () => {
  vi.stubEnv('JAVA_HOME', folderWith());
  onTestFinished(() => vi.unstubAllEnvs());
  await expect(checkSubmission(folderWith(edited()))).rejects.toMatchObject({
    code: 'no-jdk',
    message: expect.stringContaining('apt install'),
  });
});

test("without Debian's JUnit, a set that fits together is taken from Maven's repository", () => {
  const jars = (artifacts, ...versions) =>
    artifacts.flatMap((path) =>
      versions.map((it) => [`${path}/${it}/${basename(path)}-${it}.jar`, '']),
    );
  const jupiter = ['api', 'engine'].map((part) => `org/junit/jupiter/junit-jupiter-${part}`);
  const platform = ['commons', 'engine', 'launcher'].map(
    (part) => `org/junit/platform/junit-platform-${part}`,
  );
  const maven = folderWith(
    Object.fromEntries([
      ...jars(['junit/junit'], '3.8.1', '4.9', '4.13.2'),
      ...jars(['org/hamcrest/hamcrest-core'], '1.3'),
      ...jars(jupiter, '5.10.2', '5.11.0'),
      ...jars(platform, '1.10.2'),
    ]),
  );
  const found = (debian) => findJUnitJars(folderWith(debian), maven).map((jar) => basename(jar));
  const junit5 = [...jars(jupiter, '5.10.2'), ...jars(platform, '1.10.2')].map(([jar]) =>
    basename(jar),
  );
  expect(found({})).toEqual(['junit-4.13.2.jar', 'hamcrest-core-1.3.jar', ...junit5]);
  expect(found({ 'junit4.jar': '' })).toEqual(['junit4.jar', ...junit5]);
  expect(findJUnitJars(folderWith(), folderWith())).toEqual([]);
});

describe.skipIf(!hasJava())('Java', () => {
  const unitsOf = (files, by = jdk) =>
    readUnits(
      Object.entries(files).map(([path, text]) => ({ path, text })),
      by,
    );
  const prepare = async (files, by = jdk) =>
    prepareJava(await unitsOf(files, by), by, folderWith());
  async function start(files, timeout = 30) {
    const remote = await Remote.start((await prepare(files)).launch, timeout);
    onTestFinished(() => remote.stop());
    return remote;
  }

  test.each([
    ['build output', javaProject('out')],
    ['a backup', javaProject('src - kopia')],
    ['a zip of an earlier version', javaProject('a.zip')],
    [
      'the template',
      javaProject(
        't',
        ['Account', 'CreditCard', 'Atm'].map((name) =>
          members(name, 'void f() { throw new NotImplementedException(); }'),
        ),
      ),
    ],
    [
      'a test double',
      {
        'A.java':
          'class FakeAccount implements IAccount {} // class Account implements IAccount {}',
      },
    ],
  ])('the work is preferred to %s', async (_, rival) => {
    const candidates = findCandidates(await unitsOf({ ...rival, ...javaProject('project/src') }));
    for (const [first] of Object.values(candidates))
      expect(first.unit.path).toMatch(/^project\/src/);
  });

  test.each([
    [
      'unused imports',
      edited(
        imports(
          'Atm',
          `${NOT_IMPLEMENTED} import com.sun.deploy.util.*; import static org.junit.Assert.fail; import javafx.util.Pair;`,
        ),
      ),
    ],
    [
      'an exception by wildcard',
      edited(
        imports('Account', 'import sun.reflect.generics.reflectiveObjects.*;'),
        members('Account', 'void f() { throw new NotImplementedException(); }'),
      ),
    ],
    [
      'an exception by its full name',
      edited(
        members(
          'Atm',
          'void f() { throw new sun.reflect.generics.reflectiveObjects.NotImplementedException(); }',
        ),
      ),
    ],
    [
      'an exception of Java Web Start',
      edited(
        imports('Atm', 'import com.sun.javaws.exceptions.InvalidArgumentException;'),
        members(
          'Atm',
          'void f() throws InvalidArgumentException { throw new InvalidArgumentException(new String[] {"no"}); }',
        ),
      ),
    ],
    [
      "an IDE's annotations",
      edited(
        imports(
          'Atm',
          'import com.sun.istack.internal.NotNull; import org.jetbrains.annotations.*;',
        ),
        members(
          'Atm',
          '@Contract(value = "_ -> (x)") void f(@NotNull String a, @org.x.Nullable String b) {}',
        ),
      ),
    ],
    [
      'annotations of Lombok that change nothing',
      edited(imports('Account', 'import lombok.*;'), [
        'Account',
        'public class',
        '@Getter @NoArgsConstructor @ToString(exclude = {"a", "b)"}) public class',
      ]),
    ],
    ['an underscore as a name', edited(members('Atm', 'int f(int _) { return _; }'))],
    ['no interfaces', without(edited(), /interfaces/)],
    [
      'no interfaces, in the second edition',
      without(
        edited(
          ...SECOND_EDITION,
          members('Atm', 'Object f(ICreditCard card) { return card.GetAccount(); }'),
        ),
        /interfaces/,
      ),
    ],
    ['another package', everywhere(edited(), 'com.uj.atm', 'pl.bankomat')],
    [
      'one file, in no package',
      {
        'Main.java': Object.values(everywhere(edited(), /^(package|import).*|^public/gm, '')).join(
          '',
        ),
      },
    ],
    [
      'other class names',
      everywhere(everywhere(edited(), 'class Atm', 'class ATM'), 'class Account', 'class Konto'),
    ],
    [
      'a broken file that is not used',
      {
        ...edited(),
        'src/Main.java': 'class Main { oops',
        'module-info.java': 'module a { requires junit; }',
      },
    ],
    [
      'a broken file that is only imported',
      {
        ...edited(imports('Atm', 'import app.Main;')),
        'Main.java': 'package app; public class Main { oops }',
      },
    ],
    ['two copies', { ...edited(), ...javaProject('backup', [['IAtm', 'boolean', 'oops']]) }],
  ])('compiles with %s', async (_, files) => {
    const { compileError, classNames, doubt } = await prepare(files);
    expect([compileError, doubt]).toEqual([undefined, undefined]);
    expect(Object.keys(classNames)).toEqual(['account', 'card', 'atm']);
  });

  test('a record is a class like any other', async ({ skip }) => {
    skip((await jdk.version()) < 16);
    const { factories, greeting } = await start(edited(['Atm', 'class Atm', 'record Atm()']));
    const [atm, card] = [await factories.createAtm(), await factories.createCard()];
    expect(await atm.checkPinAndLogIn(card, '0000')).toBe(true);
    expect(greeting.extraMethods).toEqual([]);
  });

  test.for([
    [21, 'int f(Object o) { return switch (o) { case Integer i -> i; default -> 0; }; }'],
    [21, 'record P(int x) {} boolean f(Object o) { return o instanceof P(int x); }'],
    [21, 'Object f(java.util.List<String> all) { return all.getLast(); }'],
    [22, 'void f() { var all = java.util.List.of(1); all.forEach(_ -> {}); }'],
    [25, 'Atm() { int a = 1; super(); }'],
  ])('Java %i on an older JDK is not judged: %s', async ([release, code], { skip }) => {
    skip((await jdk.version()) >= release);
    await expect(prepare(edited(members('Atm', code)))).rejects.toMatchObject({
      code: 'needs-newer-jdk',
      message: expect.stringContaining(`Install JDK ${release} or later`),
    });
  });

  const withLombok = (...edits) => edited(imports('Account', 'import lombok.*;'), ...edits);
  const NEEDS_GETTER = withLombok(
    ['Account', 'private long grosze', '@Getter private long grosze'],
    ['Account', 'return grosze', 'return getGrosze()'],
  );

  test.each([
    ['a getter', NEEDS_GETTER, 'liblombok-java'],
    [
      'val',
      edited(imports('Atm', 'import lombok.val;'), members('Atm', 'void f() { val a = 1; }')),
      'liblombok-java',
    ],
    [
      'a library',
      edited(
        imports('Atm', 'import org.apache.commons.lang3.StringUtils;'),
        members('Atm', 'boolean f() { return StringUtils.isNumeric("1"); }'),
      ),
      'org.apache.commons.lang3.StringUtils',
    ],
  ])('code that needs %s is not judged, with what to install', async (_, files, advice) => {
    await expect(prepare(files)).rejects.toMatchObject({
      code: 'needs-library',
      message: expect.stringContaining(advice),
    });
  });

  test.each([
    ['a null check', 'void f(@NonNull String a) {}', 'public class'],
    ['its constructor', 'Account(int a) {}', '@NoArgsConstructor public class'],
  ])('code that compiles without %s of Lombok cannot be failed', async (_, member, header) => {
    const files = withLombok(members('Account', member), [
      'Account',
      'public class',
      `/**/${header}`,
    ]);
    expect((await prepare(files)).doubt.code).toBe('needs-library');
  });

  test.each([
    ['a typo beside Lombok', withLombok(members('Account', '@Getter int a = grosz;'))],
    [
      'a file left out',
      edited(imports('Atm', 'import com.uj.atm.util.Log;'), members('Atm', 'Log log;')),
    ],
  ])("%s is the student's own error", async (_, files) => {
    expect((await prepare(files)).compileError.message).toContain('cannot find symbol');
  });

  test.runIf(existsSync(LOMBOK))(
    'Lombok on the class path is run, in any locale and whatever JAVA_TOOL_OPTIONS says',
    { tags: 'long' },
    async () => {
      vi.stubEnv('LC_ALL', 'C');
      vi.stubEnv('JAVA_TOOL_OPTIONS', '-XX:+UseG1GC');
      onTestFinished(() => vi.unstubAllEnvs());
      const folder = folderWith({ 'żółć/lombok.jar': readFileSync(LOMBOK) });
      const equipped = new Jdk(join(folder, 'żółć'), [join(folder, 'żółć')]);
      onTestFinished(() => equipped.stop());
      const { launch, notes } = await prepare(NEEDS_GETTER, equipped);
      const remote = await Remote.start(launch, 30);
      onTestFinished(() => remote.stop());
      expect(await (await remote.factories.createAccount()).depositFunds(2.5)).toBe(2.5);
      expect(notes).toEqual([]);
    },
  );

  test('objects are released, and a reset gives fresh static fields', async () => {
    const remote = await start({
      'Account.java': `class Account { static int made; double[] history = new double[2000000];
        Account() { made++; } public double AccountStatus() { return made; } }`,
    });
    const count = async () => (await remote.factories.createAccount()).accountStatus();
    for (let made = 1; made <= 20; made++) {
      remote.release();
      expect(await count()).toBe(made);
    }
    await remote.reset();
    expect(await count()).toBe(1);
  });

  test("an error is the compiler's, on the student's line, without its knock-on errors", async () => {
    const files = edited(
      imports('Account', NOT_IMPLEMENTED),
      ['Account', 'long grosze', 'Money grosze'],
      members('Atm', 'Account spare;'),
    );
    const { compileError } = await prepare(everywhere(files, '\n', '\r\n'));
    expect(compileError.message.split('\n').slice(0, 4)).toEqual([
      'the code does not compile:',
      'src/com/uj/atm/common/Account.java:7: error: cannot find symbol',
      '    private Money grosze;',
      '            ^',
    ]);
    expect(compileError.place).toBe('Account.java:7');
    expect(compileError.message).not.toContain('Atm.java');
  });

  test('a narrower return type is no changed signature', async () => {
    const narrowed = [
      'CreditCard',
      'IAccount GetAccount() { return',
      'Account GetAccount() { return (Account)',
    ];
    const { greeting } = await start(edited(...SECOND_EDITION, narrowed));
    expect(greeting).toMatchObject({ extraMethods: [], extraFields: [], changedSignatures: [] });
  });

  test('a static array that earlier cases have filled fails no later one', async () => {
    const remote = await start({
      'Account.java': `class Account { static Object[] all = new Object[3], asked = new Object[2];
        static int made, calls; double balance; Account() { all[made++] = this; }
        public double DepositFunds(double amount) { return balance += amount; }
        public double AccountStatus() { asked[calls++] = this; return balance; } }`,
    });
    for (let amount = 1; amount <= 7; amount++) {
      remote.release();
      const account = await remote.factories.createAccount();
      await account.depositFunds(amount);
      if (amount < 4) await remote.factories.createAccount();
      expect(await account.accountStatus()).toBe(amount);
    }
    expect([...remote.notes]).toEqual([expect.stringContaining('static state')]);
  });

  describe('a Polish name', () => {
    const polish = edited(members('Account', 'private long pieniądze, środki; // Ile źródeł?'));
    const saved = (encode) =>
      folderWith(
        Object.fromEntries(Object.entries(polish).map(([path, text]) => [path, encode(text)])),
      );

    test.each(['iso-8859-2', 'windows-1250', 'utf-16'])('compiles in %s', async (encoding) => {
      const folder = saved((text) => iconv.encode(text, encoding));
      expect((await prepareProgram(folder, jdk, folderWith())).compileError).toBeUndefined();
    });

    test('is not judged in UTF-8 with a comment in Windows-1250', async () => {
      const comment = iconv.encode('// zażółć gęślą jaźń', 'windows-1250');
      const folder = saved((text) => Buffer.concat([Buffer.from(text), comment]));
      await expect(prepareProgram(folder, jdk, folderWith())).rejects.toMatchObject({
        code: 'unreadable',
        message: expect.stringMatching(/^Account.java:\d+: .*mix encodings/),
      });
    });
  });

  test(
    'code is held to the release that the assignment allows',
    { tags: 'long' },
    async ({ skip }) => {
      skip((await jdk.version()) < 16);
      const pinned = new Jdk(folderWith(), [], 11);
      onTestFinished(() => pinned.stop());
      await expect(prepare(edited(members('Atm', 'record P(int x) {}')), pinned)).rejects.toThrow(
        'records, from Java 16, and the assignment allows Java 11',
      );
    },
  );

  test('a misspelt annotation is no fault of the JDK', async () => {
    const { compileError } = await prepare(edited(members('Atm', '@Overide void f() {}')));
    expect(compileError.message).toContain('class Overide');
  });

  test('a class that is commented out is missing, and the others are judged', async () => {
    const { factories } = await start(edited(['Atm', /public class[^]*/, '/* $& */']));
    expect(await (await factories.createAccount()).accountStatus()).toBe(0);
    await expect(factories.createAtm()).rejects.toThrow('there is no class Atm');
  });

  test('too much Java is refused before it is parsed', async () => {
    const files = { 'A.java': ' '.repeat(11 * 2 ** 20) };
    await expect(prepare(files)).rejects.toMatchObject({ code: 'limit-exceeded' });
  });

  test('when no class compiles, that is thrown', async () => {
    await expect(prepare({ 'Account.java': 'public clas Account {}' })).rejects.toMatchObject({
      code: 'compile-error',
      message: expect.stringContaining('Account.java:1: error:'),
    });
  });

  test('each way of breaking down is told from a refusal, and survived', async () => {
    const cases = [
      ['System.exit(0)', /exited with code 0/],
      ['for (;;) System.out.println("flood")', /printed more than 1 MB/],
      ['return DepositFunds(amount)', /overflowed its stack/],
      ['grosze = new long[1 << 28].length', /out of memory/],
    ];
    const code = cases
      .map(([statement], index) => `if (amount == ${index}) ${statement};`)
      .join('');
    const { factories } = await start(
      edited(
        inDeposit(
          `${code} if (amount == 8) new java.util.Scanner(System.in).nextLine(); assert amount != 9 : "żle";`,
        ),
      ),
    );
    for (const [index, [, message]] of cases.entries()) {
      await expect((await factories.createAccount()).depositFunds(index)).rejects.toMatchObject({
        code: 'breakdown',
        message: expect.stringMatching(message),
      });
    }
    const account = await factories.createAccount();
    await expect(account.depositFunds(8)).rejects.toMatchObject({ name: 'NoSuchElementException' });
    await expect(account.depositFunds(9)).rejects.toMatchObject({
      name: 'AssertionError',
      message: 'żle',
    });
  });

  test('changed types are passed on as they are, and what is public beyond the interfaces is named', async () => {
    const { factories, greeting } = await start({
      'Account.java': `class Base { public double AccountStatus() { return 0 / 0.0; } public void reset() {} }
        class Account extends Base {
          private Account() {}
          public double balance; public static int made; double hidden;
          public void DepositFunds(double amount) {}
          public void DepositFunds(int amount) {}
          public boolean withdrawFunds(float amount) { return amount > 1e38; }
          public String toString() { return ""; }
        }
        class CreditCard { CreditCard(String pin) {} }`,
    });
    const account = await factories.createAccount();
    expect([
      await account.accountStatus(),
      await account.depositFunds(1),
      await account.withdrawFunds(Infinity),
    ]).toEqual([NaN, undefined, true]);
    expect(greeting.extraMethods).toEqual(['Account.DepositFunds(int)', 'Account.reset()']);
    expect(greeting.extraFields).toEqual(['Account.balance', 'Account.made']);
    expect(greeting.changedSignatures).toEqual([
      'void Account.DepositFunds(double)',
      'boolean Account.withdrawFunds(float)',
    ]);
    await expect(factories.createCard()).rejects.toThrow(
      'CreditCard has no constructor without arguments',
    );
    await expect(factories.createAtm()).rejects.toThrow('there is no class Atm');
  });
});
