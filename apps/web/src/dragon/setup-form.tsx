import {
  CLASSES,
  type CreatureId,
  DRAGON,
  formatRoll,
  type HeroClass,
  type HeroSetup,
  LIMITS,
  type Roll,
  rollRange,
  shiftRoll,
  type Side,
} from '@x/dragon';
import { ShareButton } from '../shell/share-button.js';
import { currentLink, design, designWith } from './design.js';
import { SelectField, SliderField, TextField } from './fields.js';
import { SPECIFIED } from './link.js';
import { redesign } from './playback.js';
import { t } from './texts.js';

const HERO_CLASSES = Object.keys(CLASSES) as HeroClass[];
const SIDES: Side[] = ['dragon', 'hero'];
const COMPANIONS = ['Krak', 'Piast', 'Skuba', 'Janosik', 'Boruta', 'Twardowski'];
const SLIDER_ENDS = { hp: 500, damage: 50, armor: 25 };

const change = (who: CreatureId, numbers: HeroSetup) => redesign(designWith(who, numbers));

function RollField({ who, stat, roll }: { who: CreatureId; stat: 'hp' | 'damage'; roll: Roll }) {
  const [lowest, highest] = rollRange(roll);
  return (
    <SliderField
      label={t(stat)}
      value={formatRoll(roll)}
      advice={t(`advice.${stat}`)}
      onText={(text) => {
        change(who, { [stat]: formatRoll(text) });
        return formatRoll(text);
      }}
      position={highest}
      min={highest - lowest + (stat === 'hp' ? 1 : 0)}
      max={SLIDER_ENDS[stat]}
      onSlide={(position) => change(who, { [stat]: shiftRoll(roll, position - highest) })}
    />
  );
}

function CreatureForm({ who, given }: { who: CreatureId; given: HeroSetup }) {
  const { name = '', class: kind = 'warrior', armor = 0 } = given;
  const usual = who === 'dragon' ? DRAGON : CLASSES[kind];
  const { heroes } = design.value;
  const remove = () => redesign({ ...design.value, heroes: heroes.filter((_, i) => i !== who) });
  return (
    <fieldset class={`creature ${who === 'dragon' ? who : 'hero'}`}>
      <legend>{who === 'dragon' ? t('dragon') : t('hero', { number: who + 1 })}</legend>
      <div class="identity">
        <TextField
          label={t('name')}
          value={name}
          advice={t('advice.name')}
          onText={(text) => {
            change(who, { name: text.trim() });
            return text.trim();
          }}
        />
        {who !== 'dragon' && (
          <SelectField
            label={t('class')}
            value={kind}
            values={HERO_CLASSES}
            nameOf={t}
            onChoose={(chosen) => change(who, { class: chosen, hp: undefined, damage: undefined })}
          />
        )}
        {who !== 'dragon' && heroes.length > 1 && (
          <button class="button" aria-label={t('remove', { name })} onClick={remove}>
            ×
          </button>
        )}
      </div>
      <RollField who={who} stat="hp" roll={given.hp ?? usual.hp} />
      <RollField who={who} stat="damage" roll={given.damage ?? usual.damage} />
      <SliderField
        label={t('armor')}
        value={String(armor)}
        advice={t('advice.armor')}
        onText={(text) => {
          const typed = /^\s*\d+\s*$/.test(text) ? Number(text) : NaN;
          change(who, { armor: typed });
          return String(typed);
        }}
        position={armor}
        min={0}
        max={SLIDER_ENDS.armor}
        onSlide={(position) => change(who, { armor: position })}
      />
    </fieldset>
  );
}

function addHero(): void {
  const { heroes } = design.value;
  const name = COMPANIONS.find((free) => heroes.every((hero) => hero.name !== free));
  redesign({ ...design.value, heroes: [...heroes, { name, class: HERO_CLASSES[heroes.length] }] });
}

/** Every number of the fight, and the party. */
export function SetupForm() {
  const { dragon, heroes, first = 'dragon' } = design.value;
  return (
    <section class="card stack" aria-labelledby="setup">
      <h2 id="setup">{t('setup')}</h2>
      <p class="muted hint">{t('setupHint')}</p>
      <CreatureForm who="dragon" given={dragon} />
      {heroes.map((hero, index) => (
        <CreatureForm key={index} who={index} given={hero} />
      ))}
      <div class="row ends">
        <SelectField
          label={t('first')}
          value={first}
          values={SIDES}
          nameOf={(side) => t(side === 'dragon' ? side : heroes.length > 1 ? 'party' : 'theHero')}
          onChoose={(side) => redesign({ ...design.value, first: side })}
        />
        <button class="button" disabled={heroes.length >= LIMITS.heroes} onClick={addHero}>
          {t('addHero')}
        </button>
        <button class="button" onClick={() => redesign(SPECIFIED)}>
          {t('reset')}
        </button>
        <ShareButton label={t('share')} query={currentLink} />
      </div>
    </section>
  );
}
