import type { ContractReport, RuleResult } from '@x/atm/contract';
import { describeOutcome, describeRule, t } from './texts.js';

const QUIET_STATUSES = ['skipped', 'passed', 'not-applicable'] as const;

function Failure({ rule }: { rule: RuleResult }) {
  const { code, expected, actual } = rule.counterexample!;
  return (
    <section class="card stack">
      <h2>{describeRule(rule)}</h2>
      <p class="muted">
        <code>{rule.id}</code> · {t(rule.tier)}
      </p>
      <pre tabIndex={0} lang="en">
        {code}
      </pre>
      <dl>
        <dt>{t('expected')}</dt>
        <dd class="expected">{describeOutcome(expected)}</dd>
        <dt>{t('actual')}</dt>
        <dd class="actual">{describeOutcome(actual)}</dd>
      </dl>
    </section>
  );
}

/** Each broken rule with its counterexample, then the other rules, folded by status. */
export function Report({ report }: { report: ContractReport }) {
  const having = (status: RuleResult['status']) =>
    report.rules.filter((rule) => rule.status === status);
  return (
    <>
      {having('failed').map((rule) => (
        <Failure key={rule.id} rule={rule} />
      ))}
      {QUIET_STATUSES.filter((status) => having(status).length > 0).map((status) => (
        <details key={status} class="card">
          <summary>{t(status, { count: having(status).length })}</summary>
          <ul>
            {having(status).map((rule) => (
              <li key={rule.id}>
                {describeRule(rule)} <code class="muted">{rule.id}</code>
                {rule.cause && <span class="muted"> {t('cause', { cause: rule.cause })}</span>}
              </li>
            ))}
          </ul>
        </details>
      ))}
    </>
  );
}
