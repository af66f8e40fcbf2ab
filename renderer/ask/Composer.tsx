import { ArrowUp, Columns3, type LucideIcon, Quote, Sigma, Square, Table2 } from 'lucide-react';
import { type KeyboardEvent, useEffect, useRef, useState } from 'react';
import type { Completion } from '../../runtime/contracts/calls/assist.ts';
import { commonStrings } from '../i18n/common.ts';
import { useText } from '../i18n/language.ts';
import { createStore, useStore } from '../store.ts';
import { IconButton } from '../ui/Button.tsx';
import { useOptionList } from '../ui/useOptionList.ts';
import { ask, type Exchange } from './conversation.ts';
import { askStrings } from './strings.ts';
import { TeamPicker } from './TeamPicker.tsx';
import { useCompletions } from './useCompletions.ts';

const ICONS: Record<Completion['kind'], LucideIcon> = { table: Table2, column: Columns3, measure: Sigma, value: Quote };

/** A half-typed question survives a look at another view. */
const typed = createStore('');

export function Composer({ exchanges, onType }: { exchanges: Exchange[]; onType(): unknown }) {
  const t = useText(askStrings);
  const common = useText(commonStrings);
  const text = useStore(typed);
  const input = useRef<HTMLInputElement>(null);
  const [completing, setCompleting] = useState(false);
  const completions = useCompletions(text, completing);
  const list = useOptionList(completions, -1, complete);
  const running = exchanges.find((exchange) => exchange.running)?.running;
  const count = exchanges.length;

  // Each new question hands the focus back.
  useEffect(() => input.current?.focus(), [count]);

  function type(value: string, offerCompletions: boolean) {
    typed.set(value);
    setCompleting(offerCompletions);
    list.reset();
  }

  function complete({ text: whole, replaces }: Completion) {
    type(`${text.slice(0, text.length - replaces)}${whole} `, false);
  }

  function submit() {
    if (running || text.trim() === '') return;
    ask(text.trim());
    type('', false);
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.nativeEvent.isComposing) return;
    list.onKeyDown(event);
    if (event.defaultPrevented) return;
    const offered = completions[Math.max(0, list.active)];
    if (event.key === 'Enter') submit();
    else if (event.key === 'Tab' && !event.shiftKey && offered) complete(offered);
    else if (event.key === 'Escape' && offered) setCompleting(false);
    else if (event.key === 'Escape') running?.stop();
    else if (event.key === 'ArrowUp' && text === '') type(exchanges.at(-1)?.question ?? '', false);
    else return;
    event.preventDefault();
  }

  return (
    <div className="composer">
      <div className="composer-box">
        <input
          ref={input}
          placeholder={count === 0 ? t.placeholder : t.followUp}
          value={text}
          onChange={({ target }) => {
            // A completion replaces the text's end, so it is offered only while the caret is there.
            type(target.value, target.selectionStart === target.value.length);
            onType();
          }}
          onKeyDown={onKeyDown}
          onBlur={() => setCompleting(false)}
          {...list.inputProps(t.question)}
        />
        <TeamPicker />
        {running ? (
          <IconButton look="plain" icon={Square} label={common.stop} onPress={running.stop} />
        ) : (
          <IconButton look="primary" icon={ArrowUp} label={t.send} isDisabled={text.trim() === ''} onPress={submit} />
        )}
        {completions.length > 0 && (
          <div className="popover options completions" {...list.listProps(t.completions)}>
            {completions.map(({ text: whole, kind, detail }, index) => {
              const Icon = ICONS[kind];
              return (
                <div key={`${kind}:${detail}:${whole}`} {...list.optionProps(index)}>
                  <Icon />
                  <span className="grow truncate">{whole}</span>
                  <span className="hint truncate">{detail}</span>
                </div>
              );
            })}
          </div>
        )}
      </div>
    </div>
  );
}
