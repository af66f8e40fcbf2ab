// HTML in which whatever is put is escaped, unless it is markup made the same way.
const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' };

type Content = Markup | string | number | false | undefined | Content[];

export class Markup {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}

function sourceOf(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (Array.isArray(content)) return content.map(sourceOf).join('');
  if (content === false || content === undefined) return '';
  return String(content).replaceAll(/[&<>"']/g, (sign) => ENTITIES[sign] ?? sign);
}

export function html(pieces: TemplateStringsArray, ...contents: Content[]): Markup {
  return new Markup(pieces.map((piece, i) => piece + sourceOf(contents[i])).join(''));
}
