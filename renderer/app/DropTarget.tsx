import { FileUp } from 'lucide-react';
import { useEffect, useState } from 'react';
import { importDropped } from '../data/importing.ts';
import { useText } from '../i18n/language.ts';
import { Empty } from '../ui/states.tsx';
import { appStrings } from './strings.ts';

/** Files may be dropped anywhere in the window. */
export function DropTarget() {
  const t = useText(appStrings);
  const [dragging, setDragging] = useState(false);

  useEffect(() => {
    const listening = new AbortController();
    function onFiles(name: 'dragenter' | 'dragover' | 'dragleave' | 'drop', handle: (event: DragEvent) => void) {
      const listener = (event: DragEvent) => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        event.preventDefault();
        handle(event);
      };
      window.addEventListener(name, listener, { signal: listening.signal });
    }
    onFiles('dragenter', () => setDragging(true));
    onFiles('dragover', () => setDragging(true));
    onFiles('dragleave', (event) => setDragging(event.relatedTarget !== null));
    onFiles('drop', (event) => {
      setDragging(false);
      importDropped([...(event.dataTransfer?.files ?? [])]);
    });
    return () => listening.abort();
  }, []);

  if (!dragging) return null;
  return (
    <div className="drop-target">
      <Empty icon={FileUp} title={t.dropHere} hint={t.formats} />
    </div>
  );
}
