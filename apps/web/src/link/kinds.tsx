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
import { game, screen } from './session.js';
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

/** A custom level may have other kinds, which show their character. A group looks like its first. */
function lookOf(tile: string) {
  const groups = screen.peek() === 'play' ? game.peek()?.board.groups : undefined;
  const [kind = tile] = groups?.find((group) => group.includes(tile)) ?? [];
  if (kind in KINDS) return { kind, ...KINDS[kind as keyof typeof KINDS] };
  return { kind, name: undefined, url: undefined, hue: (kind.codePointAt(0)! * 47) % 360 };
}

export const hueOf = (kind: string): number => lookOf(kind).hue;

export function nameOf(symbol: string): string {
  if (symbol === '.' || symbol === '#') return t(symbol === '.' ? 'empty' : 'wall');
  const { name, kind } = lookOf(symbol);
  return name ? t(`kind.${name}`) : kind;
}

/** The picture of a tile, or of a wall. */
export function Face({ kind }: { kind: string }) {
  const look = lookOf(kind);
  return (
    <span class={kind === '#' ? 'link-wall' : 'link-face'} style={{ '--hue': look.hue }}>
      {look.url ? <img src={look.url} alt="" draggable={false} /> : kind !== '#' && look.kind}
    </span>
  );
}
