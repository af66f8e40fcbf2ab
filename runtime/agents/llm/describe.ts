// Rows to a sentence.
import type { Warning } from '../../contracts/answer.ts';
import type { Catalog } from '../../contracts/catalog.ts';
import type { Language } from '../../contracts/language.ts';
import { describeRows, explain } from '../../planner/explain/index.ts';
import type { Plan } from '../../planner/plan.ts';
import type { DescribeRowsRequest, Description } from '../kit/exchanges.ts';
import { localToday } from './today.ts';

const SAMPLE_DATA = {
  en: 'These figures come from generated sample data. Import a file to ask about your own.',
  es: 'Estas cifras son de datos de muestra generados. Importa un archivo para preguntar por los tuyos.',
};

function cutShort(rows: number, lang: Language): Warning {
  const count = rows.toLocaleString(lang);
  const message = {
    en: `The result has more rows: these are the first ${count}.`,
    es: `El resultado tiene más filas: estas son las ${count} primeras.`,
  };
  return { code: 'truncated', message: message[lang] };
}

export function describe(
  { lang, today = localToday(), plan, result }: DescribeRowsRequest,
  catalog: Catalog,
): Description {
  const setting = { catalog, lang, today };
  const description = plan ? explain(plan as Plan, setting, result) : describeRows(result, setting);
  const warnings = [...description.warnings];
  if (result.truncated) warnings.push(cutShort(result.rows.length, lang));
  if (catalog.tables.some(({ sample }) => sample)) warnings.push({ code: 'sample_data', message: SAMPLE_DATA[lang] });
  return { ...description, warnings };
}
