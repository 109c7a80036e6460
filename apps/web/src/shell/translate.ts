import { createInstance } from 'i18next';
import { language } from './settings.js';

type Stem<Key> = Key extends `${infer Name}_${'one' | 'other'}` ? Name : Key;
type PolishForms<Key> = Key extends `${infer Name}_other` ? `${Name}_${'few' | 'many'}` : Key;

/**
 * Makes the `t` of one page. The type demands every English text in Polish too, and for each
 * `key_one` and `key_other` the Polish `key_few` and `key_many`; its `key_other` is for
 * fractions only. A component that calls `t` follows the language.
 */
export function createTranslator<Key extends string>(
  en: Record<Key, string>,
  pl: Record<PolishForms<NoInfer<Key>>, string> & Partial<Record<NoInfer<Key>, string>>,
): (key: Stem<Key>, values?: Record<string, string | number>) => string {
  const i18n = createInstance();
  void i18n.init({
    resources: { en: { translation: en }, pl: { translation: pl } },
    initAsync: false,
    keySeparator: false,
    nsSeparator: false,
    // Preact escapes text.
    interpolation: { escapeValue: false },
  });
  return (key, values) => i18n.t(key, { ...values, lng: language.value });
}

/** A number as the current language writes it. */
export function formatNumber(value: number, options?: Intl.NumberFormatOptions): string {
  return value.toLocaleString(language.value, options);
}
