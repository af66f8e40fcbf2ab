// A question's tokens, with what the lexicon says of each, before any is tied to the data.
import type { Language } from '../../contracts/language.ts';
import { conceptsOf } from '../lexicon/concepts.ts';
import { isIdle } from '../lexicon/idle.ts';
import { languageOf, type Mark, otherLanguage, type Phrase, phrasesAt } from '../lexicon/phrases.ts';
import { type Span, type Token, textOf, tokenize } from '../tokens.ts';
import type { Vocabulary } from './names/vocabulary.ts';
import { respelt } from './slips.ts';

const CLAUSE_ENDS = new Set([...',;:.?!¿¡()—']);
const CLOSING_QUOTE: Record<string, string> = { '"': '"', "'": "'", '“': '”', '‘': '’', '«': '»', '`': '`' };
const CONTRACTION = /^(i|we|you|they|who|what|that|there)['’](?:d|ve|re)$/i;
const WILL = /^(?:we|it|they|what|who)['’]ll$/i;
const ASKING_CUES = ['count', 'amount', 'sum', 'avg', 'share', 'versus'];
const ASKING_NOTIONS = ['who', 'when', 'where'];

function quotations(tokens: Token[]): Span[] {
  const found: Span[] = [];
  for (let open = 0; open < tokens.length; open++) {
    const closing = CLOSING_QUOTE[tokens[open]?.text ?? ''];
    if (!closing || (closing === "'" && tokens[open - 1]?.to === tokens[open]?.from)) continue;
    const close = tokens.findIndex(({ text }, i) => i > open + 1 && text === closing);
    if (close < 0) continue;
    found.push({ start: open + 1, end: close });
    open = close;
  }
  return found;
}

function isOwnWord(word: string, lang: Language): boolean {
  return phrasesAt([word], 0, lang).length > 0 || conceptsOf([word], lang).length > 0;
}

/** "Pagaremos", "costará". */
function isFuture(text: string): boolean {
  const verb = /^(.{2,}[aei]r)(?:emos|án?)$/.exec(text.toLowerCase())?.[1];
  const isListed = (word: string) => conceptsOf([word], 'es').length > 0;
  return verb !== undefined && isListed(verb) && !isListed(`${verb}ar`);
}

export class Sentence {
  readonly question: string;
  readonly tokens: Token[];
  readonly lang: Language;
  /** Folded, and respelt where a word is one slip away from a known one. */
  readonly words: string[];
  readonly phrases: Phrase[];
  readonly marks: (Mark | undefined)[] = [];
  /** The number of the clause that each token is in. */
  readonly clauses: number[] = [];
  readonly quotes: Span[];
  /** How the question asks: by its first operation or question word. */
  readonly opening: string;
  readonly #gaps = new Map<number, string>();
  readonly #contexts = new Map<number, string[]>();

  constructor(question: string, vocabulary: Vocabulary, usualLanguage: Language, isValue: (word: string) => boolean) {
    this.question = question;
    this.tokens = tokenize(question);
    this.quotes = quotations(this.tokens);
    this.lang = languageOf(this.tokens, (word, lang) => conceptsOf([word], lang).length > 0, usualLanguage);
    this.words = this.tokens.map(({ word, text }, i) => {
      // "I'd" is no ID, and "who've" asks who.
      const subject = CONTRACTION.exec(text)?.[1]?.toLowerCase();
      if (subject && !this.isQuoted(i)) return subject;
      // In "60 w" the letter is a unit.
      const isUnit = word.length < 3 && this.tokens[i - 1]?.kind === 'number';
      return this.isProper(i) || isValue(word) || isUnit ? word : respelt(word, this.lang, vocabulary);
    });
    for (const [i, { word }] of this.tokens.entries()) {
      const isWithout = word === 'w' && this.words[i + 1] === '/' && ['o', 'out'].includes(this.words[i + 2] ?? '');
      if (isWithout) this.words.splice(i, 3, 'without', '/', 'any');
    }
    // In "first and last name" the first word stands for a whole name.
    for (const [i, word] of this.words.entries()) {
      const isPaired = /^(?:(?:and|,|middle) )+(?:the )?(?:first|last) names?\b/.test(
        this.words.slice(i + 1, i + 8).join(' '),
      );
      if ((word === 'first' || word === 'last') && isPaired) this.words[i] = `${word}name`;
    }
    this.phrases = this.words.flatMap((word, start) => {
      const own = phrasesAt(this.words, start, this.lang);
      if (own.length > 0 || isOwnWord(word, this.lang)) return own;
      return phrasesAt(this.words, start, otherLanguage(this.lang));
    });
    for (const [start, { text }] of this.tokens.entries()) {
      const willDo = WILL.test(text) && !isIdle('needs', this.words[start + 1]);
      if (willDo || (this.lang === 'es' && isFuture(text)))
        this.phrases.push({ kind: 'cue', cue: 'forecast', start, end: start + 1 });
    }
    this.#placeMarks();
    let clause = 0;
    for (const [i, { text }] of this.tokens.entries()) this.clauses[i] = CLAUSE_ENDS.has(text) ? ++clause : clause;
    const asks = (phrase: Phrase) =>
      phrase.kind === 'cue'
        ? ASKING_CUES.includes(phrase.cue)
        : phrase.kind === 'notion' && ASKING_NOTIONS.includes(phrase.notion);
    const first = this.phrases.find(asks);
    const word = this.marks.findIndex((mark) => mark === 'which' || mark === 'list');
    const isByMark = word >= 0 && (!first || word + 3 < first.start);
    this.opening =
      (isByMark ? this.marks[word] : first?.kind === 'cue' ? first.cue : first?.kind === 'notion' && first.notion) ||
      'plain';
  }

  /** A span's own words, then what stands before and after it. */
  contextOf({ start, end }: Span): string[] {
    const key = start * 1000 + end;
    let context = this.#contexts.get(key);
    if (!context) {
      const wordAt = (at: number) => (this.tokens[at]?.kind === 'number' ? '0' : (this.words[at] ?? ''));
      const next = this.marks[end] ?? this.tokens[end]?.kind ?? 'end';
      const said = this.words.slice(start, end).join(' ');
      context = [
        `"${said}"`,
        `after ${this.lead(start)}`,
        `before ${next}`,
        `after "${wordAt(start - 1)}"`,
        `before "${wordAt(end)}"`,
      ];
      this.#contexts.set(key, context);
    }
    return context;
  }

  textOf(span: Span): string {
    return textOf(this.question, this.tokens, span);
  }

  isQuoted(at: number): boolean {
    return this.quotes.some(({ start, end }) => start <= at && at < end);
  }

  /** Written as a name is: in quotes, or with a capital where no sentence starts. */
  isProper(at: number): boolean {
    const { text = '' } = this.tokens[at] ?? {};
    const opensSentence = at === 0 || '.?!¿¡:'.includes(this.tokens[at - 1]?.text ?? '');
    return this.isQuoted(at) || (/^\p{Lu}/u.test(text) && !opensSentence && !/^I(?:$|['’])/.test(text));
  }

  has(mark: Mark): boolean {
    return this.marks.includes(mark);
  }

  /** What stands before a token, articles aside: a mark, a pause, the start, or some word. */
  lead(at: number): Mark | 'pause' | 'start' | 'word' {
    for (let i = at - 1; i >= 0; i--) {
      const mark = this.marks[i];
      if (this.tokens[i]?.kind === 'sign' && !mark) {
        if (CLAUSE_ENDS.has(this.words[i] ?? '') && i > 0) return 'pause';
      } else if (mark !== 'article' && mark !== 'all') return mark ?? 'word';
    }
    return 'start';
  }

  /** The marks between two tokens, with `w` for any other word and `,` for a pause. Articles do not count. */
  gap(from: number, to: number): string {
    const known = this.#gaps.get(from * 1000 + to);
    if (known !== undefined) return known;
    const shapes: string[] = [];
    for (let i = from; i < to; i++) {
      const sign = CLAUSE_ENDS.has(this.words[i] ?? '') ? ',' : '';
      const shape = this.marks[i] ?? (this.tokens[i]?.kind === 'sign' ? sign : 'w');
      if (shape && shape !== 'article' && shape !== shapes.at(-1)) shapes.push(shape);
    }
    this.#gaps.set(from * 1000 + to, shapes.join(' '));
    return shapes.join(' ');
  }

  #placeMarks(): void {
    const marks = this.phrases.filter((phrase) => phrase.kind === 'mark');
    for (const { start, end, mark } of marks.sort((a, b) => a.end - a.start - (b.end - b.start))) {
      // "Nuestro mejor cliente" corrects nothing that was said before.
      if (
        this.words[start] === 'mejor' &&
        ['article', 'be', 'of', 'with', 'that'].includes(this.marks[start - 1] ?? '')
      )
        continue;
      for (let i = start; i < end; i++) this.marks[i] = mark;
    }
    // Without its accent, "que" asks only where it opens a question, perhaps after a preposition.
    for (const [i, { text }] of this.tokens.entries()) {
      if (this.lang !== 'es' || this.marks[i] !== 'that') continue;
      const opens = (at: number) => this.marks[at - 1] !== 'article' && ['start', 'pause'].includes(this.lead(at));
      const afterPreposition =
        ['in', 'of', 'to', 'with', 'and', 'list'].includes(this.marks[i - 1] ?? '') && opens(i - 1);
      if (/é/i.test(text) || opens(i) || afterPreposition) this.marks[i] = 'which';
    }
  }
}
