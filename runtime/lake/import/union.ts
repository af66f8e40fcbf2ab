/** As a balanced tree, since a long chain would pass DuckDB's limit on depth. */
export function unionOf(selects: string[], operator: 'UNION ALL' | 'UNION ALL BY NAME' = 'UNION ALL'): string {
  if (selects.length === 1) return selects[0] ?? '';
  const half = Math.ceil(selects.length / 2);
  return `(${unionOf(selects.slice(0, half), operator)}) ${operator} (${unionOf(selects.slice(half), operator)})`;
}
