import { useQuery } from '@tanstack/react-query';
import { Download, Snowflake } from 'lucide-react';
import type { BoardComparison, FrozenSummary } from '../../runtime/contracts/calls/board.ts';
import { hub } from '../hub/client.ts';
import { useCall } from '../hub/queries.ts';
import { inputNames, saveAs } from '../hub/saving.ts';
import { commonStrings } from '../i18n/common.ts';
import { formatTimestamp } from '../i18n/format.ts';
import { useLanguage, useText } from '../i18n/language.ts';
import { Button } from '../ui/Button.tsx';
import { RemoveButton } from '../ui/ItemList.tsx';
import { Notice } from '../ui/Notice.tsx';
import { Scroller } from '../ui/Page.tsx';
import { Loaded } from '../ui/states.tsx';
import { FrozenPin } from './FrozenPin.tsx';
import { frozenStrings } from './strings.ts';

/** A board as it was frozen, beside what the same questions give now. */
export function FrozenBoard({ frozen: { name, taken_at, period } }: { frozen: FrozenSummary }) {
  const t = useText(frozenStrings);
  const common = useText(commonStrings);
  const lang = useLanguage();
  const snapshot = useCall('board.snapshot', { frozen: name });
  const comparison = useQuery({
    queryKey: ['lake', 'compare', name, taken_at],
    queryFn: ({ signal }) => hub.call('board.compare', { name }, { signal }),
    gcTime: 0,
  });
  const save = () =>
    saveAs(name, 'xlsx', (path) => hub.call('board.export', { path, frozen: name, lang, overwrite: true }));

  return (
    <>
      <div className="toolbar">
        <Snowflake />
        <span className="grow truncate">
          {[t.frozenAt({ time: formatTimestamp(taken_at, lang) }), period?.name[lang]].filter(Boolean).join(' · ')}
        </span>
        <Button icon={Download} onPress={save}>
          {common.export}
        </Button>
        <RemoveButton name={name} consequence={t.discarding} onRemove={() => hub.call('board.discard', { name })} />
      </div>
      <Scroller width="full">
        <Loaded query={comparison}>{(compared) => <Verdict comparison={compared} />}</Loaded>
        <Loaded query={snapshot}>
          {({ pins }) => (
            <div className="board">
              {pins.map((pin) => (
                <FrozenPin key={pin.id} pin={pin} compared={comparison.data?.pins.find(({ id }) => id === pin.id)} />
              ))}
            </div>
          )}
        </Loaded>
      </Scroller>
    </>
  );
}

function Verdict({ comparison: { same, pins, loads, definitions } }: { comparison: BoardComparison }) {
  const t = useText(frozenStrings);
  const total = pins.reduce((sum, { figures }) => sum + figures, 0);
  const count = pins.reduce((sum, { changes }) => sum + changes.length, 0);
  const lost = pins.filter(({ error }) => error !== undefined).length;
  const since = [
    ...loads.map(({ table, inputs, frozen, now }) => {
      const file = inputNames(inputs);
      return frozen === 0 ? t.loaded({ file, table, now }) : t.reduced({ file, table, frozen, now });
    }),
    ...definitions.map(({ name, frozen, now }) => {
      if (now === null) return t.undefined({ name });
      return frozen === null ? t.defined({ name, now }) : t.redefined({ name, frozen, now });
    }),
  ];
  const verdict = [same && t.same({ total }), count > 0 && t.differ({ count, total }), lost > 0 && t.lost({ lost })];
  return (
    <Notice tone={same ? 'good' : 'warning'}>
      <p className="strong">{verdict.filter(Boolean).join(' ')}</p>
      {since.length > 0 && (
        <ul className="since" aria-label={t.since}>
          {since.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      )}
    </Notice>
  );
}
