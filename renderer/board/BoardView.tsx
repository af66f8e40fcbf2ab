import './board.css';
import { MessageSquare, Pin as PinIcon, RefreshCw } from 'lucide-react';
import type { Pin } from '../../runtime/contracts/calls/board.ts';
import { go } from '../app/route.ts';
import { hub } from '../hub/client.ts';
import { useCall } from '../hub/queries.ts';
import { useText } from '../i18n/language.ts';
import { Button } from '../ui/Button.tsx';
import { Page, Scroller } from '../ui/Page.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { attempt } from '../ui/toasts.ts';
import { PinCard } from './PinCard.tsx';
import { boardStrings } from './strings.ts';
import { recomputePins } from './usePinAnswer.ts';

export default function BoardView() {
  const t = useText(boardStrings);
  const board = useCall('board.list', {});
  const recompute = (
    <Button look="quiet" icon={RefreshCw} onPress={recomputePins}>
      {t.recompute}
    </Button>
  );
  return (
    <Page title={t.title} tools={Boolean(board.data?.length) && recompute}>
      <Loaded query={board}>
        {(pins) =>
          pins.length > 0 ? (
            <Pins pins={pins} />
          ) : (
            <Empty icon={PinIcon} title={t.empty} hint={t.emptyHint}>
              <Button icon={MessageSquare} onPress={() => go('ask')}>
                {t.ask}
              </Button>
            </Empty>
          )
        }
      </Loaded>
    </Page>
  );
}

function Pins({ pins }: { pins: Pin[] }) {
  /** Nothing when there is no such place. */
  function mover({ id }: Pin, place: number) {
    if (place < 0 || place >= pins.length) return undefined;
    const others = pins.map((pin) => pin.id).filter((other) => other !== id);
    return () => attempt(() => hub.call('board.order', { ids: others.toSpliced(place, 0, id) }));
  }
  return (
    <Scroller width="full">
      <div className="board">
        {pins.map((pin, place) => (
          <PinCard key={pin.id} pin={pin} onEarlier={mover(pin, place - 1)} onLater={mover(pin, place + 1)} />
        ))}
      </div>
    </Scroller>
  );
}
