import { CLASSES, DRAGON, formatRoll, type HeroClass, type HeroSetup } from '@x/dragon';
import { ShareButton } from '../shell/share-button.js';
import { AttackForm, attacksAs } from './attack-form.js';
import { currentLink, design, designWith, type Seat } from './design.js';
import { numberIn, SelectField, TextField } from './fields.js';
import { SPECIFIED } from './link.js';
import { redesign, rename } from './playback.js';
import { t } from './texts.js';
import { edit, rearrange } from './undo.js';

const HERO_CLASSES = Object.keys(CLASSES) as HeroClass[];
const NAMES = {
  heroes: ['Krak', 'Piast', 'Skuba', 'Janosik', 'Boruta', 'Twardowski'],
  dragons: ['Bazyliszek', 'Żmij', 'Strzyga', 'Utopiec', 'Licho', 'Wawelski'],
};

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
  const remove = () => rearrange({ ...design.value, [list]: members.toSpliced(index, 1) });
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
            onChoose={(chosen) => edit(designWith(seat, { class: chosen }))}
          />
        )}
        {members.length > 1 && (
          <button class="button" aria-label={t('remove', { name })} onClick={remove}>
            ×
          </button>
        )}
      </div>
      <div class="identity numbers">
        <TextField
          of="hp"
          value={formatRoll(given.hp ?? usual.hp)}
          onText={(text) => change({ hp: formatRoll(text) })}
        />
        <TextField
          of="damage"
          value={formatRoll(first.damage)}
          onText={(text) => change(attacksAs([{ ...first, damage: formatRoll(text) }, ...later]))}
        />
        <TextField
          of="armor"
          value={String(armor)}
          onText={(text) => change({ armor: numberIn(text) })}
        />
      </div>
      <AttackForm seat={seat} attacks={[first, ...later]} armorClass={armorClass} />
    </fieldset>
  );
}

function Team({ list }: { list: Seat[0] }) {
  const members = design.value[list];
  function add(): void {
    const name = NAMES[list].find((free) => members.every((member) => member.name !== free));
    const added = list === 'heroes' ? { name, class: HERO_CLASSES[members.length] } : { name };
    rearrange({ ...design.value, [list]: [...members, added], order: undefined });
  }
  return (
    <>
      {members.map((_, index) => (
        <CreatureForm key={index} seat={[list, index]} />
      ))}
      <button class="button" disabled={members.length >= NAMES[list].length} onClick={add}>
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
          onChoose={(first) => edit({ ...design.value, first })}
        />
        {everyone.length === 2 && everyone.some(({ attacks }) => attacks) && (
          <SelectField
            label={t('order')}
            value={order}
            values={['sides', 'alternate']}
            nameOf={t}
            onChoose={(order) => edit({ ...design.value, order })}
          />
        )}
        <button class="button" onClick={() => rearrange(SPECIFIED)}>
          {t('reset')}
        </button>
        <ShareButton label={t('share')} query={currentLink} />
      </div>
    </section>
  );
}
