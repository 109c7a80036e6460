/**
 * Sixty made-up tests, as students write them: a `@Before`, a few calls each, and assertions that
 * take for granted how a refusal looks and whether a login is needed.
 */
export function studentTests(student: number): Record<string, string> {
  const isJUnit5 = student % 3 === 2;
  const expectsThrows = student % 4 === 3;
  const login = student % 2 === 0 ? 'atm.CheckPinAndLogIn(card, "0000");' : '';
  const refused = (call: string) =>
    expectsThrows
      ? `assertThrows(RuntimeException.class, () -> ${call});`
      : `assertFalse(${call});`;
  const balance = (expected: string, of = 'account') =>
    `assertEquals(${expected}, ${of}.AccountStatus(), 0.001);`;

  // No two students use the same amounts or PINs.
  const bodies = [0, 1, 2].map((round) => {
    const amount = 1.25 + student + 25 * round;
    const pin = `"${1001 + 37 * student + 1000 * round}"`;
    const malformed = ['"123"', '"12a4"', '"12345"'][round]!;
    const bad = [-amount, 0, -0.01][round]!;
    return {
      Account: [
        `assertEquals(200 + ${amount}, account.DepositFunds(${amount}), 0.001);`,
        `assertEquals(200 - ${amount}, account.WithdrawFunds(${amount}), 0.001);`,
        `try { account.WithdrawFunds(200 + ${amount}); } catch (RuntimeException e) {} ${balance('200')}`,
        `try { account.DepositFunds(${bad}); } catch (RuntimeException e) {} ${balance('200')}`,
        `for (int i = 0; i < 5; i++) account.DepositFunds(${amount}); ${balance(`200 + 5 * ${amount}`)}`,
      ],
      CreditCard: [
        `assertTrue(card.ChangePin("0000", ${pin}, ${pin})); assertTrue(card.IsPinValid(${pin}));`,
        `assertFalse(card.IsPinValid(${pin}));`,
        `${refused(`card.ChangePin("0000", ${malformed}, ${malformed})`)} assertTrue(card.IsPinValid("0000"));`,
        refused(`card.ChangePin("0000", ${pin}, "9999")`),
        `assertTrue(card.DepositFunds(${amount})); ${balance(`200 + ${amount}`)}`,
        `assertTrue(card.WithdrawFunds(${amount})); ${balance(`200 - ${amount}`)}`,
        `${refused(`card.WithdrawFunds(200 + ${amount})`)} ${balance('200')}`,
      ],
      Atm: [
        `assertTrue(atm.CheckPinAndLogIn(card, "0000"));`,
        `${login} account.DepositFunds(${amount}); assertEquals(200 + ${amount}, atm.AccountStatus(account), 0.001);`,
        `${login} assertTrue(atm.ChangePinCard(card, "0000", ${pin}, ${pin})); assertTrue(card.IsPinValid(${pin}));`,
        `${login} assertTrue(atm.DepositFunds(card, ${amount})); ${balance(`200 + ${amount}`)}`,
        `${login} assertTrue(atm.WithdrawFunds(card, ${amount})); ${balance(`200 - ${amount}`)}`,
        `${login} ${refused(`atm.WithdrawFunds(card, ${bad})`)} ${balance('200')}`,
        `${login} assertTrue(atm.Transfer(card, other, ${amount})); ${balance(`200 - ${amount}`)} ${balance(`${amount}`, 'other')}`,
        `${login} ${refused(`atm.Transfer(card, other, 200 + ${amount})`)} ${balance('0', 'other')}`,
      ],
    };
  });

  const [api, assertions, before] = isJUnit5
    ? ['org.junit.jupiter.api', 'Assertions', 'BeforeEach']
    : ['org.junit', 'Assert', 'Before'];
  const files = (['Account', 'CreditCard', 'Atm'] as const).map((name): [string, string] => {
    const tests = bodies
      .flatMap((round) => round[name])
      .map((body, index) => `@Test public void test${index}() { ${body} }`);
    const text = `package com.uj.atm;
      import com.uj.atm.common.*; import com.uj.atm.interfaces.*;
      import ${api}.*; import static ${api}.${assertions}.*;
      public class ${name}Test {
        IAccount account = new Account(), other = new Account();
        ICreditCard card = new CreditCard();
        IAtm atm = new Atm();
        @${before} public void setUp() { account.DepositFunds(200); card.AddAccount(account); }
        ${tests.join('\n')}
      }`;
    return [`test/com/uj/atm/${name}Test.java`, text];
  });
  return Object.fromEntries(files);
}
