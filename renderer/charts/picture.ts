// A chart on screen as a PNG, with its title and its notes.
import { desktop } from '../hub/client.ts';
import { saveAs } from '../hub/saving.ts';

const SCALE = 2;
const MARGIN = 24;
const LINE_HEIGHT = 20;
const PAINT = ['fill', 'fill-opacity', 'stroke', 'stroke-width', 'stroke-linejoin', 'stroke-linecap', 'opacity'];

type Pen = CanvasRenderingContext2D;

/** The chart's shapes alone. An SVG image sees neither the page's styles nor its fonts. */
async function shapesOf(svg: SVGSVGElement): Promise<HTMLImageElement> {
  const copy = svg.cloneNode(true) as SVGSVGElement;
  const copies = copy.querySelectorAll('*');
  svg.querySelectorAll('*').forEach((original, index) => {
    const style = getComputedStyle(original);
    for (const name of PAINT) copies[index]?.setAttribute(name, style.getPropertyValue(name));
  });
  // The text is written apart, and what lights up under the pointer is no part of the chart.
  for (const unwanted of copy.querySelectorAll('text, .band, .guide')) unwanted.remove();
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
  await image.decode();
  return image;
}

/** Writes each piece of text where the page shows it. */
function copyTexts(pen: Pen, figure: HTMLElement): void {
  const origin = figure.getBoundingClientRect();
  const walker = document.createTreeWalker(figure, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  pen.textBaseline = 'middle';
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const parent = node.parentElement;
    if (!parent || parent.closest('.chart-tip, figcaption')) continue;
    range.selectNodeContents(node);
    const box = range.getBoundingClientRect();
    const style = getComputedStyle(parent);
    pen.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
    pen.fillStyle = parent instanceof SVGElement ? style.fill : style.color;
    pen.fillText(node.textContent ?? '', box.left - origin.left, box.top - origin.top + box.height / 2, box.width + 1);
  }
}

function wrap(pen: Pen, text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(/\s+/).filter(Boolean)) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && pen.measureText(longer).width <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/** Gives the PNG in base64. `caution` is printed under it, with the chart's own notes. */
async function pictureOf(figure: HTMLElement, title: string, caution: string): Promise<string> {
  const drawing = (figure.firstElementChild ?? figure) as HTMLElement;
  const { width, height } = drawing.getBoundingClientRect();
  const style = getComputedStyle(figure);
  const fonts = { title: `600 15px ${style.fontFamily}`, note: `12px ${style.fontFamily}` };
  const canvas = document.createElement('canvas');
  const pen = canvas.getContext('2d') as Pen;

  pen.font = fonts.title;
  const titleLines = wrap(pen, title, width);
  pen.font = fonts.note;
  const noteLines = wrap(pen, `${figure.querySelector('figcaption')?.textContent ?? ''} ${caution}`, width);
  const top = titleLines.length * LINE_HEIGHT + 12;
  canvas.width = (width + 2 * MARGIN) * SCALE;
  canvas.height = (top + height + noteLines.length * LINE_HEIGHT + 2 * MARGIN) * SCALE;

  pen.fillStyle = style.backgroundColor;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.scale(SCALE, SCALE);
  pen.translate(MARGIN, MARGIN);
  pen.fillStyle = style.color;
  pen.font = fonts.title;
  for (const [index, line] of titleLines.entries()) pen.fillText(line, 0, 14 + index * LINE_HEIGHT);
  pen.translate(0, top);
  pen.font = fonts.note;
  for (const [index, line] of noteLines.entries()) pen.fillText(line, 0, height + (index + 1) * LINE_HEIGHT);

  const svg = drawing.querySelector('svg');
  if (svg) pen.drawImage(await shapesOf(svg), 0, 0);
  copyTexts(pen, drawing);
  return canvas.toDataURL('image/png').split(',')[1] ?? '';
}

export function savePicture(figure: HTMLElement, title: string, caution: string): void {
  saveAs(title, 'png', async (path) =>
    desktop('files.write', { path, content: await pictureOf(figure, title, caution), encoding: 'base64' }),
  );
}
