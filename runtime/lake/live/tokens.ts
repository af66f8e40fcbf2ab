// The spellings that DuckDB, PostgreSQL and Trino all read alike. Any other could hide from one what another would run.
import { refusal } from '../query/syntax.ts';

export interface Token {
  kind: 'space' | 'text' | 'quoted' | 'word' | 'number' | 'sign';
  text: string;
  /** In bytes, as the parser counts. */
  at: number;
}

const SPELLINGS: [Token['kind'], RegExp][] = [
  ['space', /[ \t\r\n]+|--[^\r\n]*|\/\*[\s\S]*?\*\//y],
  ['text', /'[^']*(?:''[^']*)*'/y],
  ['quoted', /"[^"]*(?:""[^"]*)*"/y],
  // A letter straight before a quote, as in E'\'', changes where the text ends.
  ['word', /[\p{L}_][\p{L}\p{M}\d_]*(?![\p{L}\p{M}\d_'])/uy],
  ['number', /(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?(?![\p{L}\d_'])/iuy],
  ['sign', /[-+*/%^<>=!~|:.,;()[\]]/y],
];

function tokenAt(sql: string, place: number): Omit<Token, 'at'> {
  for (const [kind, pattern] of SPELLINGS) {
    pattern.lastIndex = place;
    const [text] = pattern.exec(sql) ?? [];
    if (text) return { kind, text };
  }
  const start = JSON.stringify(sql.slice(place, place + 12));
  throw refusal(`a live source takes no SQL spelled as ${start}`, `una fuente no admite SQL escrito como ${start}`);
}

/** Every comment becomes a space, and the semicolon at the end is dropped. */
export function tokensOf(sql: string): Token[] {
  const tokens: Token[] = [];
  for (let place = 0, at = 0; place < sql.length; ) {
    const { kind, text: written } = tokenAt(sql, place);
    const text = kind === 'space' && written.trim() ? ' ' : written;
    tokens.push({ kind, text, at });
    place += written.length;
    at += Buffer.byteLength(text);
  }
  return tokens.slice(0, tokens.findLastIndex(({ kind, text }) => kind !== 'space' && text !== ';') + 1);
}

export const textOf = (tokens: Token[]) => tokens.map(({ text }) => text).join('');
