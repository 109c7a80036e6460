import { mountPage, pageUrl } from '../shell/page.js';
import { formatNumber } from '../shell/translate.js';
import './sandbox.css';
import { GASES } from './gases.js';
import { strike } from './pool.js';
import { choice, choose, COUNTS, press, type Reading, readings, running } from './session.js';
import { type SceneName, SCENES } from './session.js';
import { Stage } from './stage.js';
import { t } from './texts.js';

const ROWS = [
  ['up', 1],
  ['level', 0],
  ['down', -1],
] as const;
const COLUMNS = [
  ['left', -1],
  ['centre', 0],
  ['right', 1],
] as const;

const whole = (value: number) => formatNumber(Math.round(value));
const TENTHS = { minimumFractionDigits: 1, maximumFractionDigits: 1 };

function format(name: Reading, value: number): string {
  if (name === 'energy') return formatNumber(value, { style: 'percent', ...TENTHS });
  return name === 'cost' ? `${formatNumber(value, TENTHS)} ms` : whole(value);
}

function Readings() {
  return (
    <dl class="card readings">
      {(Object.entries(readings.value) as [Reading, number][]).map(([name, value]) => (
        <div key={name}>
          <dt>{t(name)}</dt>
          <dd data-testid={name}>{format(name, value)}</dd>
        </div>
      ))}
    </dl>
  );
}

function StrikePoint() {
  return (
    <div class="strike">
      <div role="radiogroup" aria-label={t('strike')}>
        {ROWS.flatMap(([row, up]) =>
          COLUMNS.map(([column, right]) => (
            <label key={row + column}>
              <input
                type="radio"
                name="strike"
                aria-label={`${t(`strike.${row}`)}, ${t(`strike.${column}`)}`}
                checked={strike.value.up === up && strike.value.right === right}
                onChange={() => (strike.value = { up, right })}
              />
            </label>
          )),
        )}
      </div>
      <p class="muted">{t('about.strike')}</p>
    </div>
  );
}

function Controls() {
  const { name, count } = choice.value;
  const isGame = !(name in GASES);
  return (
    <div class="card stack">
      <label class="field">
        {t('scene')}
        <select
          value={name}
          onChange={({ currentTarget }) => choose({ name: currentTarget.value as SceneName })}
        >
          {(Object.keys(SCENES) as SceneName[]).map((each) => (
            <option key={each} value={each}>
              {t(`scene.${each}`)}
            </option>
          ))}
        </select>
      </label>
      <p>{t(`about.${name}`)}</p>
      {name === 'pool' && <StrikePoint />}
      <label class="field" style={isGame ? { display: 'none' } : {}}>
        {t('count')}
        <select
          value={count}
          onChange={({ currentTarget }) => choose({ count: Number(currentTarget.value) })}
        >
          {COUNTS.map((each) => (
            <option key={each} value={each}>
              {whole(each)}
            </option>
          ))}
        </select>
      </label>
      <div class="row">
        <button class="button primary" onClick={() => (running.value = !running.value)}>
          {t(running.value ? 'pause' : 'play')}
        </button>
        <button class="button" onClick={() => choose({})}>
          {t('restart')}
        </button>
        <button class="button" onClick={press}>
          {t(isGame ? 'launch' : 'push')}
        </button>
      </div>
      {!isGame && <p class="muted">{t('hint')}</p>}
      <p class="muted keys">{t('keys')}</p>
      <a href={pageUrl('shooter')}>{t('shooter')}</a>
    </div>
  );
}

mountPage('sandbox', () => (
  <div class="sandbox">
    <Stage />
    <Readings />
    <Controls />
  </div>
));
