// A cover takes each word of a question in exactly one way. The best is a shortest path through the links.
import type { Linked } from '../link/index.ts';
import type { Link } from '../link/mention.ts';

export interface Cover {
  links: Link[];
  score: number;
  id: string;
}

interface Edge {
  link: Link;
  score: number;
  id: number;
  /** How far the best cover that has it falls short of the best of all. */
  loss: number;
}

const NO_WAY = Number.NEGATIVE_INFINITY;

export class Covers {
  readonly #length: number;
  /** In the order of their starts. */
  readonly #edges: Edge[];

  constructor({ links, sentence }: Linked, scoreOf: (link: Link) => number) {
    this.#length = sentence.words.length;
    const sorted = links.toSorted((a, b) => a.mention.start - b.mention.start);
    this.#edges = sorted.map((link, id) => ({ link, id, score: scoreOf(link), loss: 0 }));
    const upTo = this.#paths(this.#edges).scores;
    const onFrom = Array.from({ length: this.#length + 1 }, (_, at): number => (at === this.#length ? 0 : NO_WAY));
    for (const edge of this.#edges.toReversed()) {
      const { start, end } = edge.link.mention;
      const rest = edge.score + (onFrom[end] as number);
      onFrom[start] = Math.max(onFrom[start] as number, rest);
      edge.loss = (upTo[this.#length] as number) - (upTo[start] as number) - rest;
    }
  }

  /** The best cover that has all of some links. */
  best(required: Link[]): Cover {
    const owners: Link[] = [];
    for (const link of required) for (let at = link.mention.start; at < link.mention.end; at++) owners[at] = link;
    const isOpen = ({ link }: Edge) => {
      for (let at = link.mention.start; at < link.mention.end; at++) if ((owners[at] ?? link) !== link) return false;
      return true;
    };
    const { scores, last } = this.#paths(this.#edges.filter(isOpen));
    const edges: Edge[] = [];
    for (let edge = last[this.#length]; edge; edge = last[edge.link.mention.start]) edges.unshift(edge);
    return {
      links: edges.map(({ link }) => link),
      score: scores[this.#length] as number,
      id: edges.map(({ id }) => id).join(),
    };
  }

  /** The links that a cover lacks, each with about what it would lose by taking it. */
  rivalsOf(cover: Link[], required: Link[]): { link: Link; loss: number }[] {
    const isFree = ({ mention }: Link) =>
      required.every((other) => other.mention.end <= mention.start || other.mention.start >= mention.end);
    return this.#edges.filter(({ link }) => !cover.includes(link) && isFree(link));
  }

  #paths(edges: Edge[]) {
    const scores = Array.from({ length: this.#length + 1 }, (_, at): number => (at === 0 ? 0 : NO_WAY));
    const last: (Edge | undefined)[] = [];
    for (const edge of edges) {
      const { start, end } = edge.link.mention;
      const score = (scores[start] as number) + edge.score;
      if (score > (scores[end] as number)) [scores[end], last[end]] = [score, edge];
    }
    return { scores, last };
  }
}
