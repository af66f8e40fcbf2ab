// Form controls. They are the browser's own, which every keyboard and screen reader already knows.
import { Search } from 'lucide-react';
import { type ComponentProps, type ReactNode, useId } from 'react';

interface Labelled {
  label: string;
  hint?: string;
  /** The label is for screen readers only. */
  bare?: boolean;
}

interface ControlProps {
  id: string;
  'aria-describedby'?: string;
}

function Field({ label, hint, bare, children }: Labelled & { children(control: ControlProps): ReactNode }) {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id} className={bare ? 'visually-hidden' : 'label'}>
        {label}
      </label>
      {children({ id, 'aria-describedby': hint && `${id}-hint` })}
      {hint && (
        <p id={`${id}-hint`} className="hint">
          {hint}
        </p>
      )}
    </div>
  );
}

interface TextProps extends Labelled {
  value: string;
  onChange(value: string): void;
  code?: boolean;
}

type Native<Tag extends 'input' | 'textarea'> = Omit<ComponentProps<Tag>, keyof TextProps>;

export function TextField({ label, hint, bare, onChange, code, ...input }: TextProps & Native<'input'>) {
  return (
    <Field label={label} hint={hint} bare={bare}>
      {(control) => (
        <input className="input" data-code={code} onChange={(e) => onChange(e.target.value)} {...control} {...input} />
      )}
    </Field>
  );
}

export function TextArea({ label, hint, bare, onChange, code, ...area }: TextProps & Native<'textarea'>) {
  return (
    <Field label={label} hint={hint} bare={bare}>
      {(control) => (
        <textarea
          className="input"
          data-code={code}
          onChange={(e) => onChange(e.target.value)}
          {...control}
          {...area}
        />
      )}
    </Field>
  );
}

export type Choice<Value extends string> = readonly [value: Value, label: string];

/** Choices whose labels are their values, such as the names of columns. */
export function named(names: string[]): Choice<string>[] {
  return names.map((name) => [name, name]);
}

interface SelectProps<Value extends string> extends Labelled {
  value: Value;
  choices: readonly Choice<Value>[];
  onChange(value: NoInfer<Value>): void;
  disabled?: boolean;
}

export function SelectField<Value extends string>({
  value,
  choices,
  onChange,
  disabled,
  ...field
}: SelectProps<Value>) {
  // A value that is not on offer is still shown: a select would otherwise claim its first choice.
  const shown = choices.some(([one]) => one === value) ? choices : [[value, value] as const, ...choices];
  return (
    <Field {...field}>
      {(control) => (
        <select
          className="input"
          value={value}
          disabled={disabled}
          onChange={(event) => onChange(event.target.value as Value)}
          {...control}
        >
          {shown.map(([choice, label]) => (
            <option key={choice} value={choice}>
              {label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

interface ToggleProps {
  label: string;
  hint?: string;
  checked: boolean;
  onChange(checked: boolean): void;
}

function ToggleText({ label, hint }: Labelled) {
  return (
    <span className="grow">
      {label}
      {hint && <span className="hint">{hint}</span>}
    </span>
  );
}

export function Checkbox({ checked, onChange, ...text }: ToggleProps) {
  return (
    <label className="toggle">
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.target.checked)} />
      <ToggleText {...text} />
    </label>
  );
}

interface CheckboxGroupProps<Value extends string> {
  label: string;
  choices: readonly Choice<Value>[];
  value: Value[];
  onChange(value: Value[]): void;
}

export function CheckboxGroup<Value extends string>({ label, choices, value, onChange }: CheckboxGroupProps<Value>) {
  return (
    <fieldset>
      <legend className="label">{label}</legend>
      <div className="checkboxes">
        {choices.map(([choice, text]) => (
          <Checkbox
            key={choice}
            label={text}
            checked={value.includes(choice)}
            onChange={(isChecked) => onChange(toggled(value, choice, isChecked))}
          />
        ))}
      </div>
    </fieldset>
  );
}

export function Switch({ checked, onChange, ...text }: ToggleProps) {
  return (
    <label className="toggle">
      <ToggleText {...text} />
      <input
        type="checkbox"
        role="switch"
        aria-checked={checked}
        checked={checked}
        onChange={(event) => onChange(event.target.checked)}
      />
    </label>
  );
}

export function SearchBox({ label, value, onChange }: TextProps) {
  return (
    <div className="search-box">
      <Search />
      <input
        type="search"
        className="input"
        aria-label={label}
        placeholder={label}
        value={value}
        onChange={(event) => onChange(event.target.value)}
      />
    </div>
  );
}

export function splitList(text: string): string[] {
  return text
    .split(',')
    .map((item) => item.trim())
    .filter((item) => item !== '');
}

/** `list` with `item` in it or out of it. */
export function toggled<Item>(list: Item[], item: Item, included: boolean): Item[] {
  const others = list.filter((one) => one !== item);
  return included ? [...others, item] : others;
}
