import { expect, test } from 'vitest';
import {
  deductionInPolish,
  faultInPolish,
  inPolish,
  RULES,
  rulesOf,
} from '../src/contract/index.js';
import { mutantInPolish } from '../src/mutants/index.js';

function sentenceOf(id, keys) {
  const assignment = { version: 1, ...keys };
  const { rules } = inPolish({ rules: rulesOf(assignment), assignment });
  return rules.find((rule) => rule.id === id)?.description ?? mutantInPolish({ id }, assignment);
}

const translated = (fields) => inPolish({ rules: [{ ...RULES[0], ...fields }] }).rules[0];

test('every rule is a sentence of its own, with a capital and no gap', () => {
  const assignment = { version: 1, overdraft: 5, maxWithdrawal: 9, lockAfter: 4 };
  for (const report of [{ rules: RULES }, { rules: rulesOf(assignment), assignment }]) {
    const sentences = inPolish(report).rules.map(({ description }) => description);
    for (const sentence of sentences) expect(sentence).toMatch(/^\p{Lu}\S*( \S+)+\.$/u);
    expect(new Set(sentences).size).toBe(sentences.length);
  }
});

test.each([
  ['card.pin-check.wrong', { pinLength: 4 }, 'inne 4 cyfry,'],
  ['card.pin-check.wrong', { pinLength: 5 }, 'inne 5 cyfr,'],
  ['card.pin-check.retry', {}, 'po jednym lub dwóch błędnych'],
  ['card.pin-check.retry', { lockAfter: 7 }, 'mniej niż 7.'],
  ['card.pin-check.lock', { lockAfter: 7 }, 'po 7. błędnym'],
  ['account.deposit', {}, 'Wpłata zwiększa saldo o swoją kwotę.'],
  ['account.withdraw', {}, 'Wypłata zmniejsza saldo o swoją kwotę.'],
  ['account.deposit.any-amount', {}, 'do miliona.'],
  ['atm.withdraw.any-amount', {}, 'do miliona.'],
  ['atm.withdraw.any-amount', { maxWithdrawal: 1e6 }, 'do miliona.'],
  ['atm.withdraw.any-amount', { maxWithdrawal: 20.5 }, 'do 20,50 zł.'],
  ['atm.withdraw.limit', { maxWithdrawal: 20 }, 'powyżej 20 zł '],
  ['account.withdraw.overdraft', {}, 'ponad saldo kończy się'],
  ['account.withdraw.overdraft', { overdraft: 5 }, 'ponad saldo i debet, czyli poniżej −5 zł,'],
  ['account.choice.zero-amount', { choices: { zeroAmount: 'refused' } }, 'odrzucana na koncie.'],
  ['card.choice.same-pin', { choices: { samePin: 'refused' } }, 'ten sam na karcie.'],
  ['atm.choice.zero-amount', { choices: { zeroAmount: 'refused' } }, 'odrzucana w bankomacie.'],
  ['account.choice.huge-amount', { choices: { hugeAmount: 'refused' } }, 'na koncie.'],
  ['account.choice.fraction-of-grosz', { choices: { fractionOfGrosz: 'refused' } }, 'na koncie.'],
  ['atm.choice.login', { choices: { login: 'optional' } }, 'nie jest potrzebne.'],
  ['account-overdraft', {}, 'poniżej zera.'],
  ['card-pin-as-number', { pinLength: 6 }, '+12345 pasuje do 012345.'],
  ['card-default-pin-1234', { pinLength: 6 }, 'to 123456.'],
  ['card-leading-zero-refused', {}, 'od 1000 do 9999.'],
  ['card-locks-early', { lockAfter: 7 }, 'po 6. błędnym'],
  ['choice-login-each-call', {}, 'Wbrew zadaniu logowanie wystarcza tylko na jedną operację.'],
])('the Polish of %s under %j has "%s"', (id, keys, words) => {
  expect(sentenceOf(id, keys)).toContain(words);
});

test('each reason is a sentence of its own, and names the rule that is its cause', () => {
  const caused = ['blocked', 'incomplete', 'inherited', 'needs-off'];
  const others = `off not-run second-edition-only first-edition-only no-string-identity
    no-login-demanded no-overlap`.split(/\s+/);
  const reasons = [...caused, ...others].map((reasonCode) => {
    const { reason } = translated({ reasonCode, cause: 'card.link' });
    expect(reason).toMatch(/^\p{Lu}.*\.$/u);
    expect(reason.includes('card.link')).toBe(caused.includes(reasonCode));
    return reason;
  });
  expect(new Set(reasons).size).toBe(reasons.length);
});

test.each([
  [{ expectedCode: 'exception' }, { expected: 'wyjątek' }],
  [{ expectedCode: 'answer' }, { expected: 'odpowiedź' }],
  [{ expectedCode: 'object' }, { expected: 'obiekt' }],
  [{ expectedCode: 'number' }, { expected: 'liczba' }],
  [{ oneOf: ['[true]', '[false]'] }, { expected: '[true] lub [false]' }],
  [{ actualCode: 'threw', detail: 'Error: no' }, { actual: 'wyjątek: Error: no' }],
  [{ actualCode: 'object' }, { actual: 'obiekt' }],
  [{}, {}],
])('a counterexample with %j is told as %j, and the rest stays', (codes, polish) => {
  const counterexample = { code: 'new Account();', expected: '1', actual: '2', ...codes };
  expect(translated({ counterexample }).counterexample).toEqual({ ...counterexample, ...polish });
});

test("a fault's heading names the method and the harm, or the teacher's test", () => {
  const rule = RULES.find(({ id }) => id === 'account.deposit');
  expect(deductionInPolish({ harm: 'money' })).toBe('tworzy lub gubi pieniądze');
  expect(faultInPolish(rule)).toBe('Account.depositFunds łamie regułę');
  expect(faultInPolish({ ...rule, test: 'one' })).toBe('Test prowadzącego „one” nie przechodzi');
});
