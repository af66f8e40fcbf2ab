// The questions that the user has checked.
import { randomBytes } from 'node:crypto';
import type { DuckDBConnection } from '@duckdb/node-api';
import type { SavedQuestion } from '../../contracts/catalog.ts';
import { VentanaError } from '../../contracts/errors.ts';
import { sourceOf } from '../../contracts/sources.ts';
import { checkQuery } from '../query/reader.ts';
import { asSubquery, sqlError } from '../query/run.ts';
import { parseQuery } from '../query/syntax.ts';
import type { Records } from '../records.ts';
import { wordsOf } from '../values/words.ts';
import { fillTemplate, findParameters } from './parameters.ts';
import type { View } from './view.ts';

export type QuestionToSave = Pick<SavedQuestion, 'question' | 'sql' | 'plan'> & { id?: string };

function unknownQuestion(id: string): VentanaError {
  return new VentanaError('unknown_question', {
    en: `There is no saved question ${JSON.stringify(id)}.`,
    es: `No hay ninguna pregunta guardada ${JSON.stringify(id)}.`,
  });
}

/** Saving the same words again replaces their SQL, as two answers to one question could not both be right. */
export async function saveQuestion(
  connection: DuckDBConnection,
  records: Records,
  view: View,
  { id, question, sql, plan }: QuestionToSave,
): Promise<SavedQuestion> {
  if (id !== undefined && !records.get('saved', id)) throw unknownQuestion(id);
  const tables = await checkQuery(connection, sql, view);
  if (!tables.some(sourceOf)) {
    await connection.run(`DESCRIBE ${asSubquery(sql)}`).catch((error) => {
      throw sqlError(error);
    });
  }

  const words = wordsOf(question).join(' ');
  const twin = records.all('saved').find((one) => wordsOf(one.question).join(' ') === words);
  if (twin) records.remove('saved', twin.id);
  const { parameters, template } = findParameters(sql, await parseQuery(connection, sql));
  const saved = {
    id: id ?? twin?.id ?? randomBytes(4).toString('hex'),
    question,
    sql,
    ...(plan === undefined ? {} : { plan }),
    parameters,
    saved_at: new Date().toISOString(),
  };
  records.put('saved', saved.id, { ...saved, tables, template });
  return saved;
}

export function deleteQuestion(records: Records, id: string): void {
  if (!records.get('saved', id)) throw unknownQuestion(id);
  records.remove('saved', id);
}

/** The saved question's SQL with the given values in place of its own. */
export function savedSql(records: Records, view: View, id: string, values: Record<string, unknown>): string {
  const saved = records.get('saved', id);
  if (!saved || !view.catalog.saved.some((visible) => visible.id === id)) throw unknownQuestion(id);
  return fillTemplate(saved, values);
}
