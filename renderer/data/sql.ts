// The little SQL that the page writes itself.
export function quoteName(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}

/** A condition for the rows that have every word in some column. Capitals and accents do not count. */
export function rowsWithWords(columns: string[], text: string): string | undefined {
  const plain = (sql: string) => `lower(strip_accents(${sql}))`;
  const row = plain(`concat_ws(' ', ${columns.join(', ')})`);
  const words = text.split(/\s+/).filter(Boolean);
  return (
    words.map((word) => `contains(${row}, ${plain(`'${word.replaceAll("'", "''")}'`)})`).join(' AND ') || undefined
  );
}
