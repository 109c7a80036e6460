import banana from '~icons/fluent-emoji-flat/banana';
import butterfly from '~icons/fluent-emoji-flat/butterfly';
import carrot from '~icons/fluent-emoji-flat/carrot';
import fish from '~icons/fluent-emoji-flat/fish';
import frog from '~icons/fluent-emoji-flat/frog';
import grapes from '~icons/fluent-emoji-flat/grapes';
import penguin from '~icons/fluent-emoji-flat/penguin';
import pig from '~icons/fluent-emoji-flat/pig-face';
import apple from '~icons/fluent-emoji-flat/red-apple';
import watermelon from '~icons/fluent-emoji-flat/watermelon';
import { iconUrl } from '../shell/icon.js';
import { t } from './texts.js';

// Each has an outline of its own, so colour is never the only difference.
const KINDS = {
  A: { name: 'apple', url: iconUrl(apple), hue: 355 },
  B: { name: 'banana', url: iconUrl(banana), hue: 52 },
  C: { name: 'grapes', url: iconUrl(grapes), hue: 275 },
  D: { name: 'frog', url: iconUrl(frog), hue: 125 },
  E: { name: 'carrot', url: iconUrl(carrot), hue: 28 },
  F: { name: 'fish', url: iconUrl(fish), hue: 200 },
  G: { name: 'penguin', url: iconUrl(penguin), hue: 172 },
  H: { name: 'pig', url: iconUrl(pig), hue: 320 },
  I: { name: 'watermelon', url: iconUrl(watermelon), hue: 82 },
  J: { name: 'butterfly', url: iconUrl(butterfly), hue: 232 },
} as const;

const lookOf = (kind: string) => KINDS[kind as keyof typeof KINDS];

export const hueOf = (kind: string): number => lookOf(kind).hue;
export const nameOf = (kind: string): string => t(`kind.${lookOf(kind).name}`);

/** The picture of a tile. */
export function Face({ kind }: { kind: string }) {
  return (
    <span class="link-face" style={{ '--hue': hueOf(kind) }}>
      <img src={lookOf(kind).url} alt="" draggable={false} />
    </span>
  );
}
