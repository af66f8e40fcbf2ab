import type { Versions } from '../../runtime/contracts/versions.ts';
import { commonStrings } from '../i18n/common.ts';
import { formatTimestamp } from '../i18n/format.ts';
import { useLanguage, useText } from '../i18n/language.ts';
import { Facts } from '../ui/Page.tsx';
import { answerStrings } from './strings.ts';

export function VersionList({ versions: { data, definitions } }: { versions: Versions }) {
  const t = useText(answerStrings);
  const common = useText(commonStrings);
  const lang = useLanguage();
  const tables = data.map(({ table, version, rows, loaded_at: at }): [string, string] => {
    const facts = [
      t.version({ version }),
      common.rows({ count: rows }),
      at && t.loadedAt({ time: formatTimestamp(at, lang) }),
    ];
    return [table, facts.filter(Boolean).join(' · ')];
  });
  return (
    <div className="padded">
      <Facts facts={[...tables, [t.definitions, t.version({ version: definitions })]]} />
    </div>
  );
}
