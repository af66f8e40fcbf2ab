// SVG text neither wraps nor clips by itself, so what draws it measures it.

/** The size of all text in charts and diagrams. */
const FONT = '12px "Inter Variable", system-ui, sans-serif';

const ruler = new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D;

export function textWidth(text: string): number {
  ruler.font = FONT;
  return Math.ceil(ruler.measureText(text).width);
}

export function clipText(text: string, width: number): string {
  const whole = textWidth(text);
  if (whole <= width) return text;
  let length = Math.ceil((text.length * width) / whole);
  while (length > 1 && textWidth(`${text.slice(0, length)}…`) > width) length--;
  return `${text.slice(0, length).trimEnd()}…`;
}
