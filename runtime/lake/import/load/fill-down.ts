// A pivot table writes a group's name only on its first row. An empty cell may as well mean that nothing is known,
// so the names are repeated only when the user asks.
import { numbered, ROW } from '../../loads/origins.ts';
import { quoteName, selectRow } from '../../sql.ts';
import { matchColumns } from '../names.ts';
import { unknownColumn } from '../problems.ts';
import { note } from '../remarks.ts';
import type { Survey } from '../survey.ts';
import type { LoadSetting } from './table.ts';

const FULLEST_GROUPING = 0.6;

export async function fillDown(survey: Survey, setting: LoadSetting): Promise<void> {
  const asked = setting.options.fill_down ?? [];
  if (asked.length === 0) return offerToFill(survey, setting);
  const names = survey.keptPlans.map(({ name }) => name);
  const columns = [...new Set(asked)].map((wanted) => {
    const name = names[matchColumns([wanted], names)[0] ?? -1];
    if (name === undefined) throw unknownColumn(wanted, names);
    return name;
  });
  const filled = columns
    .map(quoteName)
    .map((name) => `last_value(${name} IGNORE NULLS) OVER (ORDER BY ${ROW}) AS ${name}`);
  await setting.session.connection.run(
    `CREATE OR REPLACE TABLE ${quoteName(setting.table)} AS
     SELECT * EXCLUDE (${ROW}) REPLACE (${filled.join(', ')}) FROM ${numbered(setting.table)} ORDER BY ${ROW}`,
  );
}

async function offerToFill({ keptPlans: [first], remarks, table }: Survey, setting: LoadSetting): Promise<void> {
  if (table.members[0]?.grid.columns || !first || first.tally.values < 2 || first.tally.fullness > FULLEST_GROUPING)
    return;
  const [name, from] = [quoteName(first.name), quoteName(setting.table)];
  const { heads } = await selectRow<{ heads: boolean }>(
    setting.session.connection,
    `SELECT count(DISTINCT ${name}) = count(${name}) AND (SELECT ${name} IS NOT NULL FROM ${from} LIMIT 1) AS heads FROM ${from}`,
  );
  if (!heads) return;
  remarks.add(
    note(
      'perhaps_groups',
      `"${first.name}" is often empty, as if each value stood for the rows below it. --fill-down "${first.name}" repeats it in them.`,
      `«${first.name}» suele estar vacía, como si cada valor valiera para las filas de debajo. --fill-down "${first.name}" lo repite en ellas.`,
    ),
  );
}
