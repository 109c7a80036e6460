import type { Creature } from '@x/dragon';
import hunter from '~icons/fluent-emoji-flat/bow-and-arrow';
import priest from '~icons/fluent-emoji-flat/candle';
import warrior from '~icons/fluent-emoji-flat/crossed-swords';
import mage from '~icons/fluent-emoji-flat/crystal-ball';
import rogue from '~icons/fluent-emoji-flat/dagger';
import druid from '~icons/fluent-emoji-flat/herb';
import { Icon } from '../shell/icon.js';

const BADGES = { warrior, mage, priest, hunter, rogue, druid };

// Loaded ahead, so that a death still shows once the connection is lost.
for (const name of ['dragon', 'twardowski']) {
  const image = { src: `../img/${name}/dead.png`, alt: '', hidden: true };
  document.body.append(Object.assign(new Image(), image));
}

/** A creature's texture. All heroes share one, so a badge tells their class. */
export function Portrait({ of: { kind, texture } }: { of: Creature }) {
  return (
    <span class="portrait">
      <img src={`../${texture}`} alt="" width={64} height={64} draggable={false} />
      {kind !== 'dragon' && <Icon svg={BADGES[kind]} />}
    </span>
  );
}
