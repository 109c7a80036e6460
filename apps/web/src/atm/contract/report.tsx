import {
  type ContractReport,
  type Deduction,
  faultInPolish,
  formatFault,
  inPolish,
  type RuleResult,
} from '@x/atm/contract';
import { language } from '../../shell/settings.js';
import { formatNumber } from '../../shell/translate.js';
import { t } from './texts.js';

const QUIET_STATUSES = ['inherited', 'skipped', 'passed', 'not-applicable'] as const;

const percent = (share: number) =>
  formatNumber(share, { style: 'percent', maximumFractionDigits: 1 });

/** Whether the report passes, and its mark. A pass with a broken edge rule is not shown as clean. */
export function Verdict({ report: { passed, rules, mark } }: { report: ContractReport }) {
  const count = rules.filter(({ status }) => status === 'failed').length;
  const verdict = !passed ? 'fails' : count > 0 ? 'edgeFails' : 'passes';
  return (
    <>
      <p class={`verdict ${verdict}`}>{t(verdict, { count })}</p>
      <p>{t('mark', { mark: percent(mark) })}</p>
    </>
  );
}

function Failure({ rule, deduction }: { rule: RuleResult; deduction?: Deduction }) {
  const { code, expected, actual } = rule.counterexample!;
  return (
    <section class="card stack">
      <h2>{(language.value === 'pl' ? faultInPolish : formatFault)(rule)}</h2>
      <p>
        {t('rule')} {rule.description}
      </p>
      <p class="muted">
        <code>{rule.id}</code> · {t(rule.tier)}
        {deduction && ` · −${percent(deduction.cost)}`}
      </p>
      <pre tabIndex={0} lang="en">
        {code}
      </pre>
      <dl>
        <dt>{t('expected')}</dt>
        <dd class="expected">{expected}</dd>
        <dt>{t('actual')}</dt>
        <dd class="actual">{actual}</dd>
      </dl>
    </section>
  );
}

/** Each broken rule with its counterexample, then the other rules, folded by status. */
export function Report({ report }: { report: ContractReport }) {
  const { rules, deductions } = language.value === 'pl' ? inPolish(report) : report;
  const having = (status: RuleResult['status']) => rules.filter((rule) => rule.status === status);
  return (
    <>
      {having('failed').map((rule) => (
        <Failure
          key={rule.id}
          rule={rule}
          deduction={deductions.find((one) => one.rule === rule.id)}
        />
      ))}
      {QUIET_STATUSES.filter((status) => having(status).length > 0).map((status) => (
        <details key={status} class="card">
          <summary>{t(status, { count: having(status).length })}</summary>
          <ul>
            {having(status).map((rule) => (
              <li key={rule.id}>
                {rule.description} <code class="muted">{rule.id}</code>
                <p class="muted">{rule.reason}</p>
              </li>
            ))}
          </ul>
        </details>
      ))}
    </>
  );
}
