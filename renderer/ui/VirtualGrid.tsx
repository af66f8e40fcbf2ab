// biome-ignore-all lint/a11y/useSemanticElements: a table's own layout cannot place rows by their offset
// biome-ignore-all lint/a11y/useFocusableInteractive: the grid keeps the focus, and names its active row
// biome-ignore-all lint/a11y/useKeyWithClickEvents: the grid handles the keys of all its rows
import { useVirtualizer } from '@tanstack/react-virtual';
import {
  type KeyboardEvent,
  type ReactNode,
  type Ref,
  useEffect,
  useId,
  useImperativeHandle,
  useRef,
  useState,
} from 'react';

const ROW_HEIGHT = 32;
const PAGE_ROWS = 10;

export interface GridColumn {
  header: ReactNode;
  /** In pixels. With `grows`, the least. */
  width: number;
  grows?: boolean;
  numeric?: boolean;
  sort?: 'ascending' | 'descending';
}

interface VirtualGridProps {
  label: string;
  columns: GridColumn[];
  count: number;
  cell(row: number, column: number): ReactNode;
  /** On a click, or Enter. */
  onOpen?(row: number): void;
  /** Told which rows exist, whenever that changes. */
  onRange?(first: number, last: number): unknown;
  ref?: Ref<HTMLDivElement>;
}

function rowAfterKey(key: string, row: number, count: number): number | undefined {
  const targets: Record<string, number> = {
    ArrowDown: row + 1,
    ArrowUp: row - 1,
    PageDown: row + PAGE_ROWS,
    PageUp: row - PAGE_ROWS,
    Home: 0,
    End: count - 1,
  };
  const target = targets[key];
  return target === undefined ? undefined : Math.max(0, Math.min(count - 1, target));
}

/** A table of any length, of which only the rows in sight exist. */
export function VirtualGrid({ label, columns, count, cell, onOpen, onRange, ref }: VirtualGridProps) {
  const id = useId();
  const scroller = useRef<HTMLDivElement>(null);
  useImperativeHandle(ref, () => scroller.current as HTMLDivElement);
  const [active, setActive] = useState(0);
  const virtualizer = useVirtualizer({
    count,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    scrollMargin: ROW_HEIGHT,
    scrollPaddingStart: ROW_HEIGHT,
    overscan: 6,
    useFlushSync: false,
  });
  const items = virtualizer.getVirtualItems();
  const first = items[0]?.index ?? 0;
  const last = items.at(-1)?.index ?? 0;
  useEffect(() => void onRange?.(first, last), [onRange, first, last]);

  function onKeyDown(event: KeyboardEvent) {
    if (event.target !== event.currentTarget || count === 0) return;
    if (event.key === 'Enter') onOpen?.(Math.min(active, count - 1));
    const target = rowAfterKey(event.key, active, count);
    if (target === undefined) return;
    event.preventDefault();
    setActive(target);
    virtualizer.scrollToIndex(target);
  }

  function onRowClick(row: number) {
    setActive(row);
    // Dragging across a cell selects its text; it is no request to open the row.
    if (getSelection()?.isCollapsed !== false) onOpen?.(row);
  }

  const layout = {
    gridTemplateColumns: columns
      .map(({ width, grows }) => (grows ? `minmax(${width}px, ${width}fr)` : `${width}px`))
      .join(' '),
    minWidth: columns.reduce((sum, column) => sum + column.width, 0),
  };

  return (
    <div
      ref={scroller}
      className="grid"
      role="grid"
      tabIndex={0}
      aria-label={label}
      aria-rowcount={count + 1}
      aria-activedescendant={active >= first && active <= last && count > 0 ? `${id}-${active}` : undefined}
      data-opens={onOpen && true}
      onKeyDown={onKeyDown}
    >
      <div className="grid-row grid-head" role="row" aria-rowindex={1} style={layout}>
        {columns.map((column, index) => (
          <div key={index} role="columnheader" aria-sort={column.sort} data-numeric={column.numeric || undefined}>
            {column.header}
          </div>
        ))}
      </div>
      <div className="grid-body" role="rowgroup" style={{ height: count * ROW_HEIGHT }}>
        {items.map(({ index: row }) => (
          <div
            key={row}
            id={`${id}-${row}`}
            className="grid-row"
            role="row"
            aria-rowindex={row + 2}
            data-active={row === active || undefined}
            style={{ ...layout, top: row * ROW_HEIGHT }}
            onClick={() => onRowClick(row)}
          >
            {columns.map((column, index) => (
              <div key={index} role="gridcell" data-numeric={column.numeric || undefined}>
                {cell(row, index)}
              </div>
            ))}
          </div>
        ))}
      </div>
    </div>
  );
}
