import './board.css';
import { MessageSquare, Pin as PinIcon, RefreshCw } from 'lucide-react';
import { useState } from 'react';
import type { BoardSettings, Pin } from '../../runtime/contracts/calls/board.ts';
import { go } from '../app/route.ts';
import { hub } from '../hub/client.ts';
import { useCall } from '../hub/queries.ts';
import { useText } from '../i18n/language.ts';
import { Button } from '../ui/Button.tsx';
import { SelectField } from '../ui/fields.tsx';
import { Page, Scroller } from '../ui/Page.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { attempt } from '../ui/toasts.ts';
import { BoardTools } from './BoardTools.tsx';
import { FrozenBoard } from './FrozenBoard.tsx';
import { PinCard } from './PinCard.tsx';
import { boardStrings } from './strings.ts';
import { recomputePins } from './usePinAnswer.ts';

const PRESENT = '';

export default function BoardView() {
  const t = useText(boardStrings);
  const board = useCall('board.list', {});
  const settings = useCall('board.settings', {});
  const frozenBoards = useCall('board.frozen', {}).data ?? [];
  const [shown, setShown] = useState(PRESENT);
  const frozen = frozenBoards.find(({ name }) => name === shown);

  const tools = (
    <>
      {frozenBoards.length > 0 && (
        <SelectField
          bare
          label={t.shown}
          value={frozen?.name ?? PRESENT}
          choices={[[PRESENT, t.present], ...frozenBoards.map(({ name }) => [name, name] as const)]}
          onChange={setShown}
        />
      )}
      {!frozen && Boolean(board.data?.length) && (
        <Button look="quiet" icon={RefreshCw} onPress={recomputePins}>
          {t.recompute}
        </Button>
      )}
    </>
  );
  return (
    <Page title={t.title} tools={tools}>
      {frozen ? (
        <FrozenBoard key={frozen.taken_at} frozen={frozen} />
      ) : (
        <Loaded query={settings}>
          {(kept) => <Loaded query={board}>{(pins) => <Pins pins={pins} settings={kept} />}</Loaded>}
        </Loaded>
      )}
    </Page>
  );
}

function Pins({ pins, settings }: { pins: Pin[]; settings: BoardSettings }) {
  const t = useText(boardStrings);

  /** Nothing when there is no such place. */
  function mover({ id }: Pin, place: number) {
    if (place < 0 || place >= pins.length) return undefined;
    const others = pins.map((pin) => pin.id).filter((other) => other !== id);
    return () => attempt(() => hub.call('board.order', { ids: others.toSpliced(place, 0, id) }));
  }

  if (pins.length === 0) {
    return (
      <Empty icon={PinIcon} title={t.empty} hint={t.emptyHint}>
        <Button icon={MessageSquare} onPress={() => go('ask')}>
          {t.ask}
        </Button>
      </Empty>
    );
  }
  return (
    <>
      <BoardTools settings={settings} />
      <Scroller width="full">
        <div className="board">
          {pins.map((pin, place) => (
            <PinCard
              key={pin.id}
              pin={pin}
              period={settings.period}
              onEarlier={mover(pin, place - 1)}
              onLater={mover(pin, place + 1)}
            />
          ))}
        </div>
      </Scroller>
    </>
  );
}
