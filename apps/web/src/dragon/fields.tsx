import { useSignal } from '@preact/signals';
import { DragonError, LIMITS } from '@x/dragon';
import { useId } from 'preact/hooks';
import { formatNumber } from '../shell/translate.js';
import { t } from './texts.js';

interface TextProps {
  label: string;
  value: string;
  /** What to say when the text is not valid. */
  advice: string;
  /** Takes the text and gives the new `value`, or throws a `DragonError`. */
  onText: (text: string) => string;
}

/** A field that applies each valid text at once, and explains one that is not. */
export function TextField({ label, value, advice, onText }: TextProps) {
  const id = useId();
  // The text as typed. It stays until something else changes the value.
  const draft = useSignal<{ text: string; value: string; code?: string } | undefined>(undefined);
  const typed = draft.value?.value === value ? draft.value : undefined;

  function onInput(text: string): void {
    try {
      draft.value = { text, value: onText(text) };
    } catch (error) {
      if (!(error instanceof DragonError)) throw error;
      draft.value = { text, value, code: error.code };
    }
  }

  const limits = { points: formatNumber(LIMITS.points), dice: LIMITS.dice };
  return (
    <>
      <label class="field">
        {label}
        <input
          value={typed?.text ?? value}
          maxLength={LIMITS.name}
          autocomplete="off"
          spellcheck={false}
          aria-invalid={typed?.code !== undefined}
          aria-describedby={typed?.code && id}
          onInput={(event) => onInput(event.currentTarget.value)}
          onBlur={() => (draft.value = typed?.code ? typed : undefined)}
        />
      </label>
      {typed?.code && (
        <p id={id} class="problem" role="alert">
          {typed.code === 'limit-exceeded' ? t('pastLimit', limits) : advice}
        </p>
      )}
    </>
  );
}

interface SliderProps extends TextProps {
  position: number;
  min: number;
  /** The usual end of the slider, which moves out to take in a larger typed number. */
  max: number;
  onSlide: (position: number) => void;
}

/** A number or a roll, to type or to slide. */
export function SliderField({ position, min, max, onSlide, ...text }: SliderProps) {
  // The end must not move under the visitor's finger, so it follows only what the slider did not set.
  const slid = useSignal<{ position: number; end: number } | undefined>(undefined);
  const roomy = Math.min(Math.max(max, 2 * position), LIMITS.points);
  const end = slid.value?.position === position ? slid.value.end : roomy;
  return (
    <div class="slider-field">
      <TextField {...text} />
      <input
        type="range"
        aria-label={text.label}
        aria-valuetext={text.value}
        min={Math.min(min, position)}
        max={end}
        value={position}
        onInput={({ currentTarget: { valueAsNumber } }) => {
          slid.value = { position: valueAsNumber, end };
          onSlide(valueAsNumber);
        }}
      />
    </div>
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
