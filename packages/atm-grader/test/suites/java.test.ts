import { beforeAll, describe, expect, test } from 'vitest';
import { hasJUnit } from '../../../../scripts/tools.js';
import { formatSuite } from '../../src/index.js';
import { findJUnitJars } from '../../src/languages/java/junit-jars.js';
import { JUnit } from '../../src/suites/java/junit.js';
import { measureSuite } from '../../src/suites/measure.js';
import { javaProject, members, NOT_IMPLEMENTED, zip } from '../projects.js';
import { jdk } from '../remotes.js';
import { fileWith, folderWith } from '../scratch.js';
import { faultOf, junitClass, jupiterClass, resultOf } from './suites.js';

const SLOW = 240_000;
const junit = new JUnit(jdk);
async function score(path, { tools = junit, assignment } = {}) {
  const settings = { seed: 1, timeout: 4, assignment };
  return (await measureSuite({ name: 'suite', path }, tools, settings, folderWith())).report;
}
/** It leaves few mutants, which is quicker. */
const ACCOUNTS_ONLY = { version: 1, off: ['card.*', 'atm.*'] };

const KINDS = {
  ...javaProject('src', [
    members(
      'Account',
      'public Account() {} public Account(double start) {} public long grosze() { return grosze; }',
    ),
  ]),
  'src/com/uj/atm/common/NoFunds.java': `package com.uj.atm.common;
    public class NoFunds extends Exception { public NoFunds(double lack, String why) { super(why); } }`,
  'test/Throwing.java': junitClass(
    'Throwing',
    `Account account = new Account();
     @Rule public org.junit.rules.ExpectedException thrown = org.junit.rules.ExpectedException.none();
     @Test(expected = IllegalArgumentException.class) public void annotation() { account.DepositFunds(-1); }
     @Test public void rule() { thrown.expect(IllegalStateException.class); account.WithdrawFunds(-1); }
     @Test public void ownClass() { try { account.WithdrawFunds(1); fail(); } catch (NoFunds expected) {} }
     @Test public void anyClass() { try { account.WithdrawFunds(1); fail(); } catch (Exception expected) {} }
     @Test public void twoClasses() {
       assertThrows(ArithmeticException.class, () -> account.DepositFunds(Double.NaN));
       assertThrows(NoFunds.class, () -> account.WithdrawFunds(1));
     }
     @Test public void quiet() { assertEquals(0, account.WithdrawFunds(1), 0); }`,
  ),
  'test/Mixed.java': junitClass(
    'Mixed',
    `IAccount account; ICreditCard card = new CreditCard();
     Bank bank = new Bank();
     @Before public void open() { account = new Account(); card.AddAccount(account); }
     long helper() { return ((Account) account).grosze(); }
     @Test(timeout = 1) public void hamcrest() { assertThat(account.DepositFunds(5), is(5.0)); }
     @Test public void keyword() { assert card.IsPinValid("0000"); }
     @Test public void noLogin() { assertTrue(new Atm().DepositFunds(card, 5)); }
     @Test public void wrong() { assertEquals(6, account.DepositFunds(5), 0); }
     @Test public void random() { double amount = 1 + new java.util.Random().nextInt(99); assertEquals(amount, account.DepositFunds(amount), 0); }
     @Test public void idle() { System.out.println("żółć"); }
     @Ignore @Test public void ignored() { fail(); }
     @Test public void constructor() { new Account(5); }
     @Test public void viaHelper() { try { helper(); } catch (Throwable any) {} }
     @Test public void viaField() { bank.toString(); }
     @Test public void reflection() throws Exception { Account.class.getDeclaredField("grosze"); }
     @Test public void mistyped() { boolean linked = card.AddAccount(account); }
     @Test public void exits() { System.exit(0); }
     @Test public void floods() { while (true) System.out.println("0123456789012345678901234567890123456789"); }`,
    {
      head: `${NOT_IMPLEMENTED} import org.junit.jupiter.api.BeforeEach; import static org.hamcrest.CoreMatchers.is;`,
    },
  ),
  'test/Ordered.java': junitClass(
    'Ordered',
    `static IAccount account; static int deposits;
     @BeforeClass public static void open() { account = new Account(); }
     @Test public void a() { account.DepositFunds(10); deposits++; }
     @Test public void b() { assertEquals(1, deposits); assertEquals(7, account.WithdrawFunds(3), 0); }`,
    { head: '@FixMethodOrder(org.junit.runners.MethodSorters.NAME_ASCENDING)' },
  ),
  'test/Pins.java': junitClass(
    'Pins',
    `@Parameterized.Parameters(name = "{0}") public static Object[] pins() { return new Object[] {"123", "12345"}; }
     @Parameterized.Parameter public String pin;
     @Test public void refused() { assertFalse(new CreditCard().ChangePin("0000", pin, pin)); }`,
    { head: 'import org.junit.runners.*; @org.junit.runner.RunWith(Parameterized.class)' },
  ),
  'test/Static.java': junitClass(
    'Static',
    `static Account rich = new Account(7); static { rich.toString(); }
     @Test public void a() {} @Test public void b() {}`,
  ),
};

describe.skipIf(!hasJUnit())('a JUnit 4 suite of every kind', () => {
  let report;
  beforeAll(async () => {
    report = await score(fileWith('Kinds.zip', zip(KINDS)));
  }, SLOW);
  const THROWS = 'an account refuses by throwing';

  test('it is scored on the variant that most of its tests fit', () => {
    expect(report.choices).toMatchObject({ accountRefusal: 'throws', cardRefusal: 'returns' });
    expect(resultOf(report, 'Throwing.quiet')).toMatchObject({
      status: 'unfair',
      scored: false,
      assumes: ['an account refuses without throwing'],
    });
  });

  test.each([
    ['Throwing.annotation', [THROWS, 'a refusal throws IllegalArgumentException']],
    ['Throwing.rule', [THROWS, 'a refusal throws IllegalStateException']],
    ['Throwing.ownClass', [THROWS, 'a refusal throws NoFunds']],
    ['Throwing.twoClasses', [THROWS, 'a refusal throws NoFunds']],
    ['Throwing.anyClass', [THROWS]],
    ['Mixed.noLogin', ['no login is needed']],
    ['Pins.refused[123]', ['a card refuses by returning false']],
  ])('%s is unfair, and still catches faults', (name, assumes) => {
    expect(resultOf(report, name)).toMatchObject({ status: 'unfair', scored: true, assumes });
    expect(resultOf(report, name).catches).toBeGreaterThan(0);
  });

  test.each(['Mixed.hamcrest', 'Mixed.keyword', 'Mixed.random', 'Ordered.b'])(
    '%s is fair, and catches faults',
    (name) => {
      expect(resultOf(report, name).status).toBe('fair');
      expect(resultOf(report, name).catches).toBeGreaterThan(0);
    },
  );

  test.each([
    ['wrong', 'wrong', /^expected:<6.0> but was:<5.0> \(Mixed.java:\d+\)/],
    ['exits', 'wrong', /exited with code 0/],
    ['floods', 'wrong', /printed more than 1 MB/],
    ['ignored', 'skipped', /@Ignore/],
    ['constructor', 'outside', /^new Account\(int\)$/],
    ['viaHelper', 'outside', /^Account.grosze\(\)$/],
    ['viaField', 'outside', /^Bank$/],
    ['reflection', 'outside', /^grosze, by reflection/],
    ['mistyped', 'broken', /void cannot be converted to boolean/],
  ])('Mixed.%s is left out as %s', (name, status, reason) => {
    const result = resultOf(report, `Mixed.${name}`);
    expect(result).toMatchObject({ status, scored: false, reason: expect.stringMatching(reason) });
  });

  test('its report spells methods as Java does', () => {
    expect(formatSuite(report)).toContain('IAccount.DepositFunds');
    expect(formatSuite(report)).not.toContain('.depositFunds');
  });

  test('a test without an assertion catches nothing', () => {
    expect(resultOf(report, 'Mixed.idle')).toMatchObject({ scored: true, catches: 0 });
    expect(resultOf(report, 'Ordered.a')).toMatchObject({ scored: true, catches: 0 });
  });

  test('an expected exception that does not come is a catch', () => {
    expect(faultOf(report, 'account-deposit-negative')).toMatchObject({
      status: 'caught',
      test: 'Throwing.annotation',
    });
  });

  test('a static initialiser that is outside the interfaces takes its whole class with it', () => {
    const reasons = report.tests
      .filter(({ name }) => name.startsWith('Static.'))
      .map(({ reason }) => reason);
    expect(reasons).toEqual(['new Account(int)', 'new Account(int)']);
  });
});

const DEPOSITS = 'assertEquals(5, account.DepositFunds(5), 0);';
const MODERN = {
  'Modern.java': jupiterClass(
    'Modern',
    `IAccount account = new Account();
     @Mock ICreditCard card;
     @BeforeEach void open() { account.DepositFunds(10); }
     @Test @DisplayName("wpłata") @Timeout(value = 1, unit = java.util.concurrent.TimeUnit.NANOSECONDS)
     void deposit() { assertTimeout(java.time.Duration.ZERO, () -> assertEquals(15, account.DepositFunds(5))); }
     @Test void refusal() { assertThrows(IllegalStateException.class, () -> account.WithdrawFunds(11)); }
     @ParameterizedTest @CsvSource({"1, 9", "2, 7", "-1, 0", "3, 7"}) void withdrawal(double amount, double left) {
       if (amount < 0) System.exit(0);
       assertEquals(left, account.WithdrawFunds(amount));
     }
     @Nested class Emptied {
       @BeforeEach void empty() { account.WithdrawFunds(10); }
       @Test void hasNothing() { assertEquals(0, account.AccountStatus()); }
     }
     @TestFactory java.util.stream.Stream<DynamicTest> factory() {
       return java.util.stream.Stream.of(DynamicTest.dynamicTest("ten", () -> assertEquals(10, account.AccountStatus())));
     }
     @Disabled @Test void disabled() { fail(); }
     @Test void assumption() { Assumptions.assumeTrue(false); }
     @Test void mocked() { card.AddAccount(account); }
     @Test void header(Bank bank) {}
     @Test void syntax() { account.DepositFunds(1) }`,
    `import org.junit.jupiter.params.*; import org.junit.jupiter.params.provider.*; import org.mockito.Mock;
     @org.junit.jupiter.api.extension.ExtendWith(org.mockito.junit.jupiter.MockitoExtension.class)`,
  ),
  'Shared.java': jupiterClass(
    'Shared',
    `IAccount account = new Account();
     @Test @Order(1) void first() { account.DepositFunds(5); }
     @Test @Order(2) void second() { assertEquals(5, account.AccountStatus()); }`,
    '@TestInstance(TestInstance.Lifecycle.PER_CLASS) @TestMethodOrder(MethodOrderer.OrderAnnotation.class)',
  ),
  'Guarded.java': jupiterClass(
    'Guarded',
    `@BeforeAll static void refuses() { assertThrows(Exception.class, () -> new Account().WithdrawFunds(1)); }
     @RepeatedTest(1) void repeated() {}`,
  ),
  'Test/Account/Helper.java': `package com.uj.atm.Test.Account;
    public class Helper { public static com.uj.atm.common.Account open() { return new com.uj.atm.common.Account(); } }`,
  'Test/Account/Packaged.java': junitClass(
    'Packaged',
    `@Test public void deposit() { Account account = com.uj.atm.Test.Account.Helper.open(), ATM = account; ATM.toString(); ${DEPOSITS} }`,
    { imports: 'package com.uj.atm.Test.Account; import com.uj.atm.common.Account;' },
  ),
  'Borrowing.java': `import org.junit.Test; import static org.junit.jupiter.api.Assertions.*;
    public class Borrowing { @Test public void deposit() { Account account = new Account(); ${DEPOSITS} } }`,
  'Mockless.java': junitClass(
    'Mockless',
    `@InjectMocks Account account;
     @Before public void open() { MockitoAnnotations.initMocks(this); }
     @Test public void deposit() { ${DEPOSITS} }`,
    {
      head: `import org.mockito.*; import org.mockito.runners.MockitoJUnitRunner;
        @org.junit.runner.RunWith(MockitoJUnitRunner.class)`,
    },
  ),
};

describe.skipIf(!hasJUnit())('JUnit 5, and JUnit 4 with its neighbours', () => {
  let report;
  beforeAll(async () => {
    report = await score(folderWith(MODERN), { assignment: ACCOUNTS_ONLY });
  }, SLOW);

  test.each([
    'Modern.deposit',
    'Modern.withdrawal[1]',
    'Modern.withdrawal[4]',
    'Modern.Emptied.hasNothing',
    'Modern.factory',
    'Shared.second',
    'Packaged.deposit',
    'Borrowing.deposit',
    'Mockless.deposit',
  ])('%s is fair, and catches faults', (name) => {
    expect(resultOf(report, name)).toMatchObject({ status: 'fair' });
    expect(resultOf(report, name).catches).toBeGreaterThan(0);
  });

  test('what @BeforeAll assumes, each invocation assumes', () => {
    expect(resultOf(report, 'Guarded.repeated[1]').assumes).toEqual([
      'an account refuses by throwing',
    ]);
  });

  test('assertThrows is given the exception that it expects', () => {
    expect(resultOf(report, 'Modern.refusal')).toMatchObject({
      scored: true,
      assumes: ['an account refuses by throwing', 'a refusal throws IllegalStateException'],
    });
  });

  test.each([
    ['withdrawal[2]', 'wrong', /^expected: <7.0> but was: <8.0> \(Modern.java:\d+\)/],
    ['withdrawal[3]', 'wrong', /exited with code 0/],
    ['disabled', 'skipped', /@Disabled/],
    ['assumption', 'skipped', /assumption/],
    ['mocked', 'outside', /^a mock$/],
    ['header', 'outside', /^Bank$/],
    ['syntax', 'broken', /';' expected/],
  ])('Modern.%s is left out as %s', (name, status, reason) => {
    const result = resultOf(report, `Modern.${name}`);
    expect(result).toMatchObject({ status, scored: false, reason: expect.stringMatching(reason) });
  });

  test('no test is counted twice, and no mutant of a rule that is off', () => {
    expect(report.tests).toHaveLength(19);
    expect(report.notes).toEqual([]);
    expect(report.methods.filter(({ method }) => !method.startsWith('IAccount.'))).toEqual([]);
  });
});

describe.skipIf(!hasJUnit())('other Java submissions', { timeout: SLOW }, () => {
  test('tests alone, of the second edition, in other packages, with a missing exception', async () => {
    const source = junitClass(
      'CardTest',
      `@Test public void init() {
         ICreditCard card = new CreditCard(); pl.bank.Account account = new Account();
         card.Init("1234", "1234"); card.AddAccount(account);
         assertTrue(new ATM().CheckPinAndLogIn(card, "1234"));
         assertSame(account, card.GetAccount());
       }
       @Test(expected = BadPinException.class) public void malformed() { new CreditCard().Init("1", "1"); }`,
      {
        imports:
          'package pl.bank.test; import pl.bank.*; import pl.bank.Account; import pl.bank.BadPinException;',
      },
    );
    const report = await score(fileWith('CardTest.java', source));
    expect(report.edition).toBe(2);
    expect(resultOf(report, 'CardTest.init').status).toBe('fair');
    for (const id of ['card-init-ignored', 'card-init-malformed', 'card-hides-account']) {
      expect(faultOf(report, id).status).toBe('caught');
    }
  });

  test('chance and the clock give a test the same values on every run', async () => {
    const sources = [
      'ThreadLocalRandom.current().nextDouble(1, 9)',
      'java.util.concurrent.ThreadLocalRandom.current().nextLong()',
      'new java.security.SecureRandom().nextLong()',
      'new Random().nextLong()',
      'random()',
      'java.util.stream.DoubleStream.generate(Math::random).limit(2).sum()',
      'UUID.randomUUID()',
      'shuffled()',
      'System.currentTimeMillis()',
      'System.nanoTime()',
      'new Date().getTime()',
      'Calendar.getInstance().getTimeInMillis()',
      'LocalDateTime.now()',
      'ZonedDateTime.now(ZoneId.of("Europe/Warsaw"))',
      'Instant.now(Clock.systemUTC())',
      'new Account().hashCode()',
    ];
    const source = junitClass(
      'Chance',
      `List<String> shuffled() { List<String> all = Arrays.asList("abcdefghijkl".split("")); Collections.shuffle(all); return all; }
       ${sources.map((value, at) => `@Test public void t${at}() { fail("drew " + ${value}); }`).join('\n')}
       @Rule public org.junit.rules.Timeout limit = org.junit.rules.Timeout.millis(1);
       @Test public void sleeps() throws Exception {
         long start = System.currentTimeMillis(); Thread.sleep(20);
         assertTrue(System.currentTimeMillis() - start >= 20);
       }`,
      {
        head: 'import java.time.*; import java.util.*; import java.util.concurrent.ThreadLocalRandom; import static java.lang.Math.random;',
      },
    );
    const path = fileWith('Chance.java', source);
    const first = await score(path, { assignment: ACCOUNTS_ONLY });
    expect(first.tests.filter(({ reason }) => reason?.startsWith('drew '))).toHaveLength(
      sources.length,
    );
    expect(resultOf(first, 'Chance.sleeps').status).toBe('fair');
    expect(await score(path, { assignment: ACCOUNTS_ONLY })).toEqual(first);
  });

  test.each([
    ['class A {}', 'no-tests', /no Java file has a @Test/],
    [
      junitClass('A', '@Test public void a() {}', { tail: 'extends Gone' }),
      'compile-error',
      /A.java:5: error/,
    ],
  ])('a suite that cannot be scored says why (%#)', async (source, code, message) => {
    const report = await score(folderWith({ 'A.java': source }));
    expect(report).toMatchObject({
      caught: 0,
      error: { code, message: expect.stringMatching(message) },
    });
  });

  test('without JUnit the run stops, and without JUnit 5 alone a suite that needs it is not scored', async () => {
    const modern = { 'A.java': jupiterClass('A', '@Test void a() {}') };
    const classic = { 'B.java': junitClass('B', '@Test public void b() {}') };
    for (const files of [modern, classic]) {
      await expect(score(folderWith(files), { tools: new JUnit(jdk, []) })).rejects.toMatchObject({
        code: 'no-junit',
        message: expect.stringMatching(/apt install junit4.*--classpath/),
      });
    }
    const onlyJUnit4 = findJUnitJars().filter((jar) => !/jupiter|platform/.test(jar));
    const tools = new JUnit(jdk, onlyJUnit4);
    for (const files of [{ ...modern, ...classic }, { 'C.java': MODERN['Borrowing.java'] }]) {
      expect((await score(folderWith(files), { tools })).error).toMatchObject({
        code: 'needs-library',
        message: expect.stringMatching(/apt install junit5.*--classpath/),
      });
    }
  });
});
