import { Calendar, Clock, Hash, type LucideIcon, Shapes, ToggleLeft, Type } from 'lucide-react';
import type { Column, ColumnKind, Table } from '../../runtime/contracts/catalog.ts';
import type { Distribution } from '../../runtime/contracts/tools/reading.ts';
import { useTool } from '../hub/queries.ts';
import { formatPercent } from '../i18n/format.ts';
import { useLanguage, useText } from '../i18n/language.ts';
import { EditButton } from '../ui/ItemList.tsx';
import { Badge, ErrorNotice } from '../ui/Notice.tsx';
import { Scroller } from '../ui/Page.tsx';
import { ColumnDialog } from './DescribeDialogs.tsx';
import { DistributionView } from './DistributionView.tsx';
import { dataStrings, roleStrings } from './strings.ts';

const ICONS: Record<ColumnKind, LucideIcon> = {
  integer: Hash,
  decimal: Hash,
  text: Type,
  date: Calendar,
  timestamp: Calendar,
  time: Clock,
  boolean: ToggleLeft,
  other: Shapes,
};

export function Columns({ table }: { table: Table }) {
  const { data, error } = useTool('get_distributions', { table: table.name });
  return (
    <Scroller width="full">
      <ErrorNotice error={error} />
      <div className="column-cards">
        {table.columns.map((column) => (
          <ColumnCard
            key={column.name}
            table={table}
            column={column}
            distribution={data?.distributions.find((one) => one.column === column.name)}
          />
        ))}
      </div>
    </Scroller>
  );
}

function ColumnCard({ table, column, distribution }: { table: Table; column: Column; distribution?: Distribution }) {
  const t = useText(dataStrings);
  const roles = useText(roleStrings);
  const lang = useLanguage();
  const { name, type, kind, role, unit, profile, synonyms, description } = column;
  const Icon = ICONS[kind];
  const facts = [
    t.distinct({ count: profile.distinct }),
    profile.nulls > 0 && t.emptyShare({ share: formatPercent(profile.nulls / table.rows, lang) }),
    unit,
  ];

  return (
    <article className="card column-card" aria-label={name}>
      <div className="row">
        <Icon />
        <h3 className="grow truncate" title={`${name} (${type})`}>
          {name}
        </h3>
        <Badge>{roles[role]}</Badge>
        <EditButton name={name} dialog={(close) => <ColumnDialog table={table} column={column} onClose={close} />} />
      </div>
      <div className="distribution">
        {distribution && <DistributionView column={column} bins={distribution.bins} rows={table.rows} />}
      </div>
      <p className="hint">{facts.filter(Boolean).join(' · ')}</p>
      {description && <p className="hint">{description}</p>}
      {synonyms.length > 0 && <p className="hint">{t.alsoCalled({ words: synonyms.join(', ') })}</p>}
    </article>
  );
}
