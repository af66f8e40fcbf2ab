import { type KeyboardEvent, type MouseEvent, useId, useState } from 'react';

/**
 * A list of options that is steered from a text input, which keeps the focus.
 * `initial` is the option that Enter takes before any arrow is pressed: -1 for none.
 */
export function useOptionList<Option>(options: Option[], initial: 0 | -1, onChoose: (option: Option) => void) {
  const id = useId();
  const [steered, setSteered] = useState<number>(initial);
  const active = Math.min(steered, options.length - 1);

  function move(step: number) {
    const next = active < 0 && step < 0 ? options.length - 1 : (active + step + options.length) % options.length;
    setSteered(next);
    document.getElementById(`${id}-${next}`)?.scrollIntoView({ block: 'nearest' });
  }

  return {
    active,
    reset: () => setSteered(initial),
    /** Prevents the default of the keys that it uses. */
    onKeyDown(event: KeyboardEvent) {
      const chosen = options[active];
      if (event.key === 'Enter' && chosen !== undefined) onChoose(chosen);
      else if (event.key === 'ArrowDown' && options.length > 0) move(1);
      else if (event.key === 'ArrowUp' && options.length > 0) move(-1);
      else return;
      event.preventDefault();
    },
    inputProps: (label: string) =>
      ({
        role: 'combobox',
        'aria-label': label,
        'aria-autocomplete': 'list',
        'aria-expanded': options.length > 0,
        'aria-controls': options.length > 0 ? id : undefined,
        'aria-activedescendant': active < 0 ? undefined : `${id}-${active}`,
      }) as const,
    listProps: (label: string) => ({ id, role: 'listbox', 'aria-label': label }),
    optionProps: (index: number) => ({
      id: `${id}-${index}`,
      role: 'option',
      className: 'option',
      'aria-selected': index === active,
      onMouseDown: (event: MouseEvent) => event.preventDefault(),
      onClick: () => onChoose(options[index] as Option),
    }),
  };
}
