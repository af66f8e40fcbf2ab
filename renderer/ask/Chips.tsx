import {
  ArrowDownWideNarrow,
  Calendar,
  Funnel,
  GitCompareArrows,
  Layers,
  type LucideIcon,
  Sigma,
  X,
} from 'lucide-react';
import { useState } from 'react';
import { Button } from 'react-aria-components/Button';
import { Dialog, DialogTrigger } from 'react-aria-components/Dialog';
import { Popover } from 'react-aria-components/Popover';
import type { Chip, PlanEdit } from '../../runtime/contracts/presentation.ts';
import { commonStrings } from '../i18n/common.ts';
import { fold } from '../i18n/format.ts';
import { useText } from '../i18n/language.ts';
import { useOptionList } from '../ui/useOptionList.ts';
import { answerStrings } from './strings.ts';

const ICONS: Record<Chip['kind'], LucideIcon> = {
  measure: Sigma,
  filter: Funnel,
  period: Calendar,
  grouping: Layers,
  ranking: ArrowDownWideNarrow,
  comparison: GitCompareArrows,
};

export function Chips({ chips, onEdit }: { chips: Chip[]; onEdit(edit: PlanEdit): void }) {
  const t = useText(answerStrings);
  return (
    <ul className="chips" aria-label={t.reading}>
      {chips.map((chip) => (
        <ChipView key={chip.id} chip={chip} onEdit={onEdit} />
      ))}
    </ul>
  );
}

function ChipView({ chip, onEdit }: { chip: Chip; onEdit(edit: PlanEdit): void }) {
  const t = useText(answerStrings);
  const common = useText(commonStrings);
  const [isOpen, setOpen] = useState(false);
  const Icon = ICONS[chip.kind];
  const name = `${t[chip.kind]}: ${chip.label}`;

  function replace(words: string) {
    setOpen(false);
    onEdit({ action: 'replace', chip: chip.id, words });
  }

  return (
    <li className="chip">
      <DialogTrigger isOpen={isOpen} onOpenChange={setOpen}>
        <Button aria-label={name}>
          <Icon />
          <span className="truncate">{chip.label}</span>
        </Button>
        <Popover className="popover" placement="bottom start" offset={4}>
          <Dialog className="chip-editor" aria-label={name}>
            <ChipEditor choices={chip.choices} onReplace={replace} />
          </Dialog>
        </Popover>
      </DialogTrigger>
      {chip.removable && (
        <Button aria-label={common.removeNamed({ name })} onPress={() => onEdit({ action: 'remove', chip: chip.id })}>
          <X />
        </Button>
      )}
    </li>
  );
}

/** One of the offered choices, or the user's own words. */
function ChipEditor({ choices, onReplace }: { choices: string[]; onReplace(words: string): void }) {
  const t = useText(answerStrings);
  const [typed, setTyped] = useState('');
  const words = typed.trim();
  const matching = choices.filter((choice) => fold(choice).includes(fold(words)));
  const isOwn = words !== '' && !matching.some((choice) => fold(choice) === fold(words));
  const options = isOwn ? [...matching, words] : matching;
  const list = useOptionList(options, 0, onReplace);
  return (
    <>
      <input
        className="input"
        // biome-ignore lint/a11y/noAutofocus: the user has just opened this box in order to type in it
        autoFocus
        placeholder={t.changeHint}
        value={typed}
        onChange={(event) => {
          setTyped(event.target.value);
          list.reset();
        }}
        onKeyDown={list.onKeyDown}
        {...list.inputProps(t.changeTo)}
      />
      {options.length > 0 && (
        <div className="chip-choices" {...list.listProps(t.changeTo)}>
          {options.map((option, index) => (
            <div key={option} {...list.optionProps(index)}>
              {option}
            </div>
          ))}
        </div>
      )}
    </>
  );
}
