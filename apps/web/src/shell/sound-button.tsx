import mutedSpeaker from '~icons/fluent-emoji-flat/muted-speaker';
import speaker from '~icons/fluent-emoji-flat/speaker-high-volume';
import { Icon } from './icon.js';
import { muted, toggleMuted } from './settings.js';
import { t } from './texts.js';

/** Turns sound on and off. */
export function SoundButton() {
  return (
    <button
      class="button"
      aria-label={t('sound')}
      aria-pressed={!muted.value}
      onClick={toggleMuted}
    >
      <Icon svg={muted.value ? mutedSpeaker : speaker} />
    </button>
  );
}
