import { computed, signal } from '@preact/signals';
import * as v from 'valibot';
import { createShared } from './storage.js';

/** The languages that the site speaks. */
export const LANGUAGES = ['en', 'pl'] as const;
export type Language = (typeof LANGUAGES)[number];

const Settings = v.object({
  version: v.literal(1),
  language: v.optional(v.picklist(LANGUAGES)),
  muted: v.boolean(),
});
const settings = createShared('settings', v.parser(Settings), { version: 1, muted: false });

const askedLanguage = () => new URLSearchParams(location.search).get('lang');

function firstSpoken(tags: (string | null | undefined)[]): Language {
  const codes = tags.map((tag) => tag?.toLowerCase().split('-')[0]);
  return codes.find((code) => v.is(v.picklist(LANGUAGES), code)) ?? 'en';
}

/** From `?lang=`, else the visitor's last choice, else the browser. */
export const language = signal(
  firstSpoken([askedLanguage(), settings.value.language, ...navigator.languages]),
);

/** Whether sound is off, on every page. */
export const muted = computed(() => settings.value.muted);

/** Switches the language, and remembers it. */
export function chooseLanguage(chosen: Language): void {
  if (askedLanguage() !== null) {
    const url = new URL(location.href);
    url.searchParams.set('lang', chosen);
    history.replaceState(history.state, '', url);
  }
  language.value = chosen;
  settings.update((old) => ({ ...old, language: chosen }));
}

/** Switches the sound, and remembers it. */
export function toggleMuted(): void {
  settings.update((old) => ({ ...old, muted: !muted.value }));
}

/** The address with this page's `?lang=`, if it has one. */
export function keepingLanguage(address: string): string {
  return askedLanguage() === null ? address : `${address}?lang=${language.value}`;
}

/** Whether the visitor asks for less motion. */
export function prefersReducedMotion(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}
