import { useSignal } from '@preact/signals';
import { DragonError, LIMITS } from '@x/dragon';
import { useId, useRef } from 'preact/hooks';
import { formatNumber } from '../shell/translate.js';
import { t } from './texts.js';
import { checkpoint, drafts, offerUndo } from './undo.js';

/** Text that is no whole number gives one that the package refuses. */
export const numberIn = (text: string) =>
  /^[+\-−]?\d+$/.test(text) ? Number(text.replace('−', '-')) : NaN;

interface TextProps {
  of: 'name' | 'hp' | 'damage' | 'armor' | 'armorClass' | 'times' | 'aim' | 'critical';
  value: string;
  /** What an empty field means. */
  hint?: string;
  /** Applies the text, or throws a `DragonError`. */
  onText: (text: string) => void;
}

/**
 * A field that applies each valid text at once. Text that is not valid is explained, and takes
 * back what was typed on the way to it: `1,000` must not leave 1 in force.
 */
export function TextField({ of, value, hint, onText }: TextProps) {
  const id = useId();
  const draft = useSignal<{ text: string; round: number; code?: string } | undefined>(undefined);
  const typed = draft.value?.round === drafts.value ? draft.value : undefined;
  const takeBack = useRef<() => void>(undefined);

  function onInput(text: string): void {
    if (!typed || !takeBack.current) takeBack.current = checkpoint();
    try {
      onText(text.trim());
      offerUndo(takeBack.current);
      draft.value = { text, round: drafts.value };
    } catch (error) {
      if (!(error instanceof DragonError)) throw error;
      takeBack.current();
      draft.value = { text, round: drafts.value, code: error.code };
    }
  }

  function commit(): void {
    takeBack.current = undefined;
    if (!typed?.code) draft.value = undefined;
  }

  const limits = { points: formatNumber(LIMITS.points), dice: LIMITS.dice, blows: LIMITS.blows };
  const advice = t(`advice.${of === 'critical' ? 'damage' : of === 'armorClass' ? 'armor' : of}`);
  return (
    <>
      <label class="field" style={{ '--length': value.length }}>
        {t(of)}
        <input
          value={typed?.text ?? value}
          placeholder={hint}
          maxLength={of === 'name' ? LIMITS.name : undefined}
          autocomplete="off"
          spellcheck={false}
          aria-invalid={typed?.code !== undefined}
          aria-describedby={typed?.code && id}
          onInput={(event) => onInput(event.currentTarget.value)}
          onKeyDown={({ key }) => key === 'Enter' && commit()}
          onBlur={commit}
        />
      </label>
      {typed?.code && (
        <p id={id} class="problem" role="alert">
          {typed.code === 'limit-exceeded' ? t('pastLimit', limits) : advice}{' '}
          {t('inForce', { value: value || hint! })}
        </p>
      )}
    </>
  );
}

interface SelectProps<Value> {
  label: string;
  value: Value;
  values: readonly Value[];
  nameOf: (value: Value) => string;
  onChoose: (value: Value) => void;
}

/** One of a few values. */
export function SelectField<Value extends string | number>(props: SelectProps<Value>) {
  const { label, value, values, nameOf, onChoose } = props;
  return (
    <label class="field">
      {label}
      <select
        value={value}
        onChange={(event) => onChoose(values[event.currentTarget.selectedIndex]!)}
      >
        {values.map((option) => (
          <option key={option} value={option}>
            {nameOf(option)}
          </option>
        ))}
      </select>
    </label>
  );
}
