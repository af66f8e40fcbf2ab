import './data.css';
import {
  BadgeCheck,
  Database,
  FileUp,
  Filter,
  FolderUp,
  Link2,
  type LucideIcon,
  Quote,
  Server,
  Sigma,
  Table2,
} from 'lucide-react';
import type { ComponentType } from 'react';
import type { Catalog } from '../../runtime/contracts/catalog.ts';
import { sourceOf } from '../../runtime/contracts/sources.ts';
import { go, route } from '../app/route.ts';
import { useCatalog } from '../hub/queries.ts';
import { formatCompact } from '../i18n/format.ts';
import { useLanguage, useText } from '../i18n/language.ts';
import { useStore } from '../store.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { Page, Scroller } from '../ui/Page.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { chooseImport } from './importing.ts';
import { Measures } from './Measures.tsx';
import { Relations } from './Relations.tsx';
import { SavedQuestions } from './SavedQuestions.tsx';
import { Subsets } from './Subsets.tsx';
import { ConnectButton } from './sources/ConnectDialog.tsx';
import { Sources } from './sources/Sources.tsx';
import { dataStrings, vocabularyStrings } from './strings.ts';
import { TableView } from './TableView.tsx';
import { ValueWords } from './ValueWords.tsx';

interface DataSection {
  /** Also the key of its title in `vocabularyStrings`. */
  id: string;
  icon: LucideIcon;
  count(catalog: Catalog): number;
  View: ComponentType<{ catalog: Catalog }>;
}

/** What is listed under the tables. A new page of this view is one more entry. */
const SECTIONS = [
  { id: 'measures', icon: Sigma, count: ({ measures }) => measures.length, View: Measures },
  {
    id: 'subsets',
    icon: Filter,
    count: ({ tables }) => tables.flatMap(({ subsets = [] }) => subsets).length,
    View: Subsets,
  },
  { id: 'relations', icon: Link2, count: ({ relations }) => relations.length, View: Relations },
  { id: 'words', icon: Quote, count: ({ valueSynonyms }) => valueSynonyms.length, View: ValueWords },
  { id: 'saved', icon: BadgeCheck, count: ({ saved }) => saved.length, View: SavedQuestions },
  {
    id: 'sources',
    icon: Server,
    count: ({ tables }) => new Set(tables.flatMap(({ name }) => sourceOf(name) ?? [])).size,
    View: Sources,
  },
] as const satisfies DataSection[];

export default function LakeView() {
  const t = useText(dataStrings);
  const tools = (
    <>
      <ConnectButton />
      <IconButton icon={FolderUp} label={t.importFolder} onPress={() => chooseImport('folder')} />
      <Button look="primary" icon={FileUp} onPress={() => chooseImport('data')}>
        {t.importFiles}
      </Button>
    </>
  );
  return (
    <Page title={t.title} tools={tools}>
      <Loaded query={useCatalog()}>{(catalog) => <Contents catalog={catalog} />}</Loaded>
    </Page>
  );
}

function Contents({ catalog }: { catalog: Catalog }) {
  const t = useText(dataStrings);
  const titles = useText(vocabularyStrings);
  const wanted = useStore(route);
  const section = SECTIONS.find(({ id }) => id === wanted.section);
  const table = section ? undefined : (catalog.tables.find(({ name }) => name === wanted.table) ?? catalog.tables[0]);

  return (
    <div className="data">
      <nav className="data-rail" aria-label={t.contents}>
        <p className="hint">{t.tables}</p>
        {catalog.tables.map(({ name, rows, live }) => (
          <RailItem
            key={name}
            icon={live ? Server : Table2}
            label={name}
            count={rows}
            current={name === table?.name}
            onPress={() => go('data', { table: name })}
          />
        ))}
        <p className="hint">{t.vocabulary}</p>
        {SECTIONS.map(({ id, icon, count }) => (
          <RailItem
            key={id}
            icon={icon}
            label={titles[id]}
            count={count(catalog)}
            current={id === section?.id}
            onPress={() => go('data', { section: id })}
          />
        ))}
      </nav>
      {table && <TableView key={table.name} table={table} />}
      {section && (
        <Scroller width="narrow">
          <section.View catalog={catalog} />
        </Scroller>
      )}
      {!table && !section && <Empty icon={Database} title={t.empty} hint={t.emptyHint} />}
    </div>
  );
}

interface RailItemProps {
  icon: LucideIcon;
  label: string;
  count: number;
  current: boolean;
  onPress(): void;
}

function RailItem({ icon: Icon, label, count, current, onPress }: RailItemProps) {
  const lang = useLanguage();
  return (
    <button type="button" className="nav-item" title={label} aria-current={current} onClick={onPress}>
      <Icon />
      <span className="grow truncate">{label}</span>
      {count > 0 && <span className="hint">{formatCompact(count, lang)}</span>}
    </button>
  );
}
