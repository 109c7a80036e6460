import {
  CLASSES,
  DRAGON,
  formatRoll,
  type HeroClass,
  type HeroSetup,
  LIMITS,
  type Roll,
  rollRange,
  shiftRoll,
} from '@x/dragon';
import { guardInput } from '../shell/guard.js';
import { ShareButton } from '../shell/share-button.js';
import { AttackForm, attacksAs } from './attack-form.js';
import { currentLink, design, designWith, type Seat } from './design.js';
import { numberIn, SelectField, SliderField, TextField } from './fields.js';
import { SPECIFIED } from './link.js';
import { redesign, rename } from './playback.js';
import { t } from './texts.js';
import { redesignWithUndo, UndoButton } from './undo.js';

const HERO_CLASSES = Object.keys(CLASSES) as HeroClass[];
const NAMES = {
  heroes: ['Krak', 'Piast', 'Skuba', 'Janosik', 'Boruta', 'Twardowski'],
  dragons: ['Bazyliszek', 'Żmij', 'Strzyga', 'Utopiec', 'Licho', 'Wawelski'],
};

function RollField(props: { of: 'hp' | 'damage'; roll: Roll; onRoll: (roll: Roll) => void }) {
  const { of, roll, onRoll } = props;
  const [lowest, highest] = rollRange(roll);
  return (
    <SliderField
      of={of}
      value={formatRoll(roll)}
      onText={(text) => onRoll(formatRoll(text))}
      position={highest}
      min={highest - lowest + (of === 'hp' ? 1 : 0)}
      max={of === 'hp' ? 500 : 50}
      onSlide={(position) => onRoll(shiftRoll(roll, position - highest))}
    />
  );
}

function CreatureForm({ seat }: { seat: Seat }) {
  const [list, index] = seat;
  const members = design.value[list];
  const given = members[index]!;
  const { name = '', class: kind = 'warrior', armor = 0, armorClass = 10 } = given;
  const side = list === 'heroes' ? 'hero' : 'dragon';
  const usual = side === 'hero' ? CLASSES[kind] : DRAGON;
  const [first = { damage: 0 }, ...later] = given.attacks ?? [
    { damage: given.damage ?? usual.damage },
  ];
  const change = (numbers: HeroSetup) => redesign(designWith(seat, numbers));
  const remove = () =>
    redesignWithUndo('form', { ...design.value, [list]: members.toSpliced(index, 1) });
  return (
    <fieldset class={`creature ${side}`}>
      <legend>{side === 'hero' || members.length > 1 ? `${t(side)} ${index + 1}` : t(side)}</legend>
      <div class="identity">
        <TextField of="name" value={name} onText={(name) => rename(designWith(seat, { name }))} />
        {side === 'hero' && (
          <SelectField
            label={t('class')}
            value={kind}
            values={HERO_CLASSES}
            nameOf={t}
            onChoose={(chosen) => change({ class: chosen })}
          />
        )}
        {members.length > 1 && (
          <button class="button" aria-label={t('remove', { name })} onClick={remove}>
            ×
          </button>
        )}
      </div>
      <RollField of="hp" roll={given.hp ?? usual.hp} onRoll={(hp) => change({ hp })} />
      <RollField
        of="damage"
        roll={first.damage}
        onRoll={(damage) => change(attacksAs([{ ...first, damage }, ...later]))}
      />
      <SliderField
        of="armor"
        value={String(armor)}
        onText={(text) => change({ armor: numberIn(text) })}
        position={armor}
        min={0}
        max={25}
        onSlide={(position) => change({ armor: position })}
      />
      <AttackForm seat={seat} attacks={[first, ...later]} armorClass={armorClass} />
    </fieldset>
  );
}

function Team({ list }: { list: Seat[0] }) {
  const members = design.value[list];
  function add(): void {
    const name = NAMES[list].find((free) => members.every((member) => member.name !== free));
    const added = list === 'heroes' ? { name, class: HERO_CLASSES[members.length] } : { name };
    redesign({ ...design.value, [list]: [...members, added], order: undefined });
    guardInput('double-tap');
  }
  return (
    <>
      {members.map((_, index) => (
        <CreatureForm key={index} seat={[list, index]} />
      ))}
      <button class="button" disabled={members.length >= LIMITS[list]} onClick={add}>
        {t(`add.${list}`)}
      </button>
    </>
  );
}

/** Every number of the fight, and who is in it. */
export function SetupForm() {
  const { dragons, heroes, first = 'dragon', order = 'sides' } = design.value;
  const everyone = [...dragons, ...heroes];
  return (
    <section class="card stack" aria-labelledby="setup">
      <h2 id="setup">{t('setup')}</h2>
      <p class="muted hint">{t('setupHint')}</p>
      <Team list="dragons" />
      <Team list="heroes" />
      <div class="row ends">
        <SelectField
          label={t('first')}
          value={first}
          values={['dragon', 'hero']}
          nameOf={(side) =>
            t((side === 'hero' ? heroes : dragons).length > 1 ? `many.${side}` : side)
          }
          onChoose={(first) => redesign({ ...design.value, first })}
        />
        {everyone.length === 2 && everyone.some(({ attacks }) => attacks) && (
          <SelectField
            label={t('order')}
            value={order}
            values={['sides', 'alternate']}
            nameOf={t}
            onChoose={(order) => redesign({ ...design.value, order })}
          />
        )}
        <button class="button" onClick={() => redesignWithUndo('form', SPECIFIED)}>
          {t('reset')}
        </button>
        <UndoButton place="form" />
        <ShareButton label={t('share')} query={currentLink} />
      </div>
    </section>
  );
}
