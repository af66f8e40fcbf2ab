import { ArrowRight } from 'lucide-react';
import { useState } from 'react';
import type { Catalog, Relation, Table } from '../../runtime/contracts/catalog.ts';
import { useText } from '../i18n/language.ts';
import { FormDialog } from '../ui/Dialog.tsx';
import { named, SelectField } from '../ui/fields.tsx';
import { ItemList, RemoveButton } from '../ui/ItemList.tsx';
import { Badge } from '../ui/Notice.tsx';
import { editCatalog } from './editing.ts';
import { vocabularyStrings } from './strings.ts';

type End = Relation['from'];

const nameOf = ({ table, columns }: End) => `${table}.${columns.join('+')}`;

export function Relations({ catalog: { relations, tables } }: { catalog: Catalog }) {
  const t = useText(vocabularyStrings);
  const add = tables[0] && {
    label: t.addRelation,
    dialog: (close: () => void) => <RelationDialog tables={tables} onClose={close} />,
  };
  return (
    <ItemList title={t.relations} hint={t.relationsHint} empty={t.noRelations} add={add}>
      {relations.map(({ from, to, origin }) => {
        const name = `${nameOf(from)} → ${nameOf(to)}`;
        return (
          <div key={name} className="row relation">
            <EndView end={from} />
            <ArrowRight />
            <EndView end={to} />
            <Badge>{t[origin === 'user' ? 'yours' : origin]}</Badge>
            <RemoveButton
              name={name}
              consequence={t.removeConsequence}
              onRemove={() => editCatalog({ target: 'relation', from, to, remove: true })}
            />
          </div>
        );
      })}
    </ItemList>
  );
}

function EndView({ end }: { end: End }) {
  return (
    <div className="grow">
      <p className="strong truncate">{end.table}</p>
      <code className="muted">{end.columns.join(', ')}</code>
    </div>
  );
}

function firstEnd(table: Table | undefined): End {
  return { table: table?.name ?? '', columns: [table?.key[0] ?? table?.columns[0]?.name ?? ''] };
}

function RelationDialog({ tables, onClose }: { tables: Table[]; onClose(): void }) {
  const t = useText(vocabularyStrings);
  const [from, setFrom] = useState(firstEnd(tables[0]));
  const [to, setTo] = useState(firstEnd(tables[1] ?? tables[0]));
  return (
    <FormDialog title={t.addRelation} onSubmit={() => editCatalog({ target: 'relation', from, to })} onClose={onClose}>
      <EndFields tables={tables} labels={[t.fromTable, t.fromColumn]} end={from} onChange={setFrom} />
      <EndFields tables={tables} labels={[t.toTable, t.toColumn]} end={to} onChange={setTo} />
    </FormDialog>
  );
}

interface EndFieldsProps {
  tables: Table[];
  labels: [table: string, column: string];
  end: End;
  onChange(end: End): void;
}

function EndFields({ tables, labels, end, onChange }: EndFieldsProps) {
  const tableNamed = (wanted: string) => tables.find(({ name }) => name === wanted);
  return (
    <div className="columns">
      <SelectField
        label={labels[0]}
        value={end.table}
        choices={named(tables.map(({ name }) => name))}
        onChange={(name) => onChange(firstEnd(tableNamed(name)))}
      />
      <SelectField
        label={labels[1]}
        value={end.columns[0] ?? ''}
        choices={named(tableNamed(end.table)?.columns.map(({ name }) => name) ?? [])}
        onChange={(column) => onChange({ ...end, columns: [column] })}
      />
    </div>
  );
}
