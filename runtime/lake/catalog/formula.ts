// Reads through a measure's formula, and writes it as the user would.
import type { ColumnRef, Formula, Literal, Predicate } from '../../contracts/expression.ts';
import { quoteName, quoteText } from '../sql.ts';

/** The node and every formula or predicate inside it. */
export function nodesOf(node: Formula | Predicate): (Formula | Predicate)[] {
  const children = Object.values(node)
    .flat()
    .filter((child) => typeof child === 'object');
  return [node, ...children.flatMap(nodesOf)];
}

export function columnsOf(formula: Formula | Predicate): ColumnRef[] {
  return nodesOf(formula).filter((node) => node.kind === 'column');
}

export const sumOf = (of: Formula): Formula => ({ kind: 'aggregate', fn: 'sum', of });

const PRECEDENCE = { '+': 1, '-': 1, '*': 2, '/': 2 };

function writeName(name: string): string {
  return /^[\p{L}_][\p{L}\d_]*$/u.test(name) ? name : quoteName(name);
}

function writeLiteral(value: Literal): string {
  return typeof value === 'string' ? quoteText(value) : String(value);
}

/** Writes the formulas that the lake derives. Those of the user keep the user's own text. */
export function writeFormula(formula: Formula, table: string, precedence = 0): string {
  switch (formula.kind) {
    case 'column':
      return (formula.table === table ? '' : `${writeName(formula.table)}.`) + writeName(formula.column);
    case 'literal':
      return writeLiteral(formula.value);
    case 'aggregate':
      return `${formula.fn}(${formula.of ? writeFormula(formula.of, table) : '*'})`;
    case 'coalesce':
      return `coalesce(${formula.of.map((one) => writeFormula(one, table)).join(', ')})`;
    case 'arithmetic': {
      const own = PRECEDENCE[formula.op];
      const text = `${writeFormula(formula.left, table, own)} ${formula.op} ${writeFormula(formula.right, table, own + 1)}`;
      return own < precedence ? `(${text})` : text;
    }
    default:
      throw new Error(`No derived measure holds a ${formula.kind}.`);
  }
}
