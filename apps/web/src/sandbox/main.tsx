import { mountPage, pageUrl } from '../shell/page.js';
import { formatNumber } from '../shell/translate.js';
import './sandbox.css';
import { type SceneName, SCENES } from './scenes.js';
import { choice, choose, COUNTS, press, readings, running, scene } from './session.js';
import { Stage } from './stage.js';
import { t } from './texts.js';
import { HEIGHT, WIDTH } from './world.js';

const whole = (value: number) => formatNumber(Math.round(value));

function formatChange(change: number): string {
  if (change === 0) return '0';
  const tiny = Math.abs(change) < 1e-4;
  const form = tiny ? ({ notation: 'scientific' } as const) : ({ style: 'percent' } as const);
  return formatNumber(change, { ...form, maximumFractionDigits: 1 }).replace('E', 'e');
}

function Readings() {
  const { energy, change, collisionsASecond, milliseconds } = readings.value;
  const figures = [
    ['discs', whole(scene.value.world.ids().length)],
    ['collisions', whole(collisionsASecond)],
    ['energy', whole(energy)],
    ['change', formatChange(change)],
    [
      'cost',
      `${formatNumber(milliseconds, { minimumFractionDigits: 2, maximumFractionDigits: 2 })} ms`,
    ],
  ] as const;
  return (
    <dl class="card readings">
      {figures.map(([name, value]) => (
        <div key={name}>
          <dt>{t(name)}</dt>
          <dd data-testid={name}>{value}</dd>
          <dd class="muted">{t(`means.${name}`)}</dd>
        </div>
      ))}
    </dl>
  );
}

function Controls() {
  const { name, count } = choice.value;
  const isGame = scene.value.press !== undefined;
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
        <button class="button" onClick={() => press(WIDTH / 2, HEIGHT / 2)}>
          {t(isGame ? 'launch' : 'push')}
        </button>
      </div>
      {!isGame && <p class="muted">{t('hint')}</p>}
      <a href={pageUrl('shooter')}>{t('shooter')}</a>
    </div>
  );
}

mountPage('sandbox', () => (
  <div class="sandbox">
    <Stage />
    <Controls />
    <Readings />
  </div>
));
