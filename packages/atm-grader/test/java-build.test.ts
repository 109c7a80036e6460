import { afterAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { hasJava } from '../../../scripts/tools.js';
import { checkSubmission } from '../src/index.js';
import { Jdk } from '../src/languages/java/jdk.js';
import { prepareJava } from '../src/languages/java/launch.js';
import { findCandidates } from '../src/languages/java/project.js';
import { parseUnits } from '../src/languages/java/units.js';
import { Remote } from '../src/protocol/remote.js';
import { imports, javaProject, members, NOT_IMPLEMENTED, SECOND_EDITION } from './projects.js';
import { folderWith } from './scratch.js';

const unitsOf = (files) =>
  parseUnits(Object.entries(files).map(([path, text]) => ({ path, text })));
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
      'A.java': 'class FakeAccount implements IAccount {} // class Account implements IAccount {}',
    },
  ],
])('the work is preferred to %s', (_, rival) => {
  const candidates = findCandidates(unitsOf({ ...rival, ...javaProject('project/src') }));
  for (const [first] of Object.values(candidates)) expect(first.unit.path).toMatch(/^project\/src/);
});

test('without a JDK, the message says how to get one', async () => {
  vi.stubEnv('JAVA_HOME', folderWith());
  onTestFinished(() => vi.unstubAllEnvs());
  await expect(checkSubmission(folderWith(edited()))).rejects.toMatchObject({
    code: 'no-jdk',
    message: expect.stringContaining('apt install'),
  });
});

describe.skipIf(!hasJava())('Java', () => {
  const jdk = new Jdk(folderWith());
  afterAll(() => jdk.stop());
  const prepare = (files) => prepareJava(unitsOf(files), jdk, folderWith());
  async function start(files, timeout = 30) {
    const remote = await Remote.start((await prepare(files)).launch, timeout);
    onTestFinished(() => remote.stop());
    return remote;
  }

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
    const { compileError, launch } = await prepare(files);
    expect(compileError).toBeUndefined();
    expect(JSON.parse(decodeURIComponent(launch.args.at(-1))).classes).toHaveLength(3);
  });

  test("an error is the compiler's, on the student's line, without its knock-on errors", async () => {
    const files = edited(
      imports('Account', NOT_IMPLEMENTED),
      ['Account', 'long grosze', 'Money grosze'],
      members('Atm', 'Account spare;'),
    );
    const { compileError } = await prepare(everywhere(files, '\n', '\r\n'));
    expect(compileError.split('\n').slice(0, 4)).toEqual([
      'the code does not compile:',
      'src/com/uj/atm/common/Account.java:7: error: cannot find symbol',
      '    private Money grosze;',
      '            ^',
    ]);
    expect(compileError).not.toContain('Atm.java');
  });

  test('a misspelt annotation is no fault of the JDK', async () => {
    const { compileError } = await prepare(edited(members('Atm', '@Overide void f() {}')));
    expect(compileError).toContain('class Overide');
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

  test('changed types are passed on as they are, and extra methods are named', async () => {
    const { factories, greeting } = await start({
      'Account.java': `class Base { public double AccountStatus() { return 0 / 0.0; } public void reset() {} }
        class Account extends Base {
          private Account() {}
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
    expect(greeting.notes).toContain('Account.DepositFunds(double) returns void, not double.');
    await expect(factories.createCard()).rejects.toThrow(
      'CreditCard has no constructor without arguments',
    );
    await expect(factories.createAtm()).rejects.toThrow('there is no class Atm');
  });
});
