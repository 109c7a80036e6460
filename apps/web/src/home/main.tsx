import bullseye from '~icons/fluent-emoji-flat/bullseye';
import creditCard from '~icons/fluent-emoji-flat/credit-card';
import dragon from '~icons/fluent-emoji-flat/dragon';
import strawberry from '~icons/fluent-emoji-flat/strawberry';
import { Icon } from '../shell/icon.js';
import { mountPage, pageUrl, PROGRAMS } from '../shell/page.js';
import { t as nameOf } from '../shell/texts.js';
import { t } from './texts.js';
import './home.css';

const ICONS = { shooter: bullseye, link: strawberry, dragon, atm: creditCard };
const PACKAGES = {
  shooter: '@x/physics',
  link: '@x/link-path',
  dragon: '@x/dragon',
  atm: '@x/atm',
};

mountPage('home', () => (
  <>
    <p class="lead muted">{t('lead')}</p>
    <ul class="programs">
      {PROGRAMS.map((program) => (
        <li key={program} style={{ '--accent': `var(--${program})` }}>
          <a class="card" href={pageUrl(program)}>
            <Icon svg={ICONS[program]} />
            <h2>{nameOf(program)}</h2>
            <p>{t(program)}</p>
            <code>{PACKAGES[program]}</code>
          </a>
        </li>
      ))}
    </ul>
    <p class="more">
      <a href={pageUrl('sandbox')}>{t('sandbox')}</a>
    </p>
    <p class="more muted">
      <small>{t('credit')}</small>
    </p>
  </>
));
