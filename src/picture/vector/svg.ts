import { escaped } from '../../base/markup.ts';
import { paceText } from '../../base/pace.ts';
import { baselineOf, type Drawing, haloWidth, type Item, type Path, rounded, type Text, written } from './drawing.ts';

const CHARACTERS_PER_PIECE = 2 ** 16;
const FONT_FAMILY = "Mazewright, 'DejaVu Sans', Verdana, sans-serif";

export interface SvgOptions {
  /** What a screen reader says for it. */
  readonly title: string;
  readonly paper: string;
  /** Is told of each text, so that a font can be cut down to them. */
  readonly onText?: (text: Text) => void;
}

const attributes = (values: Readonly<Record<string, string | number | false | undefined>>): string =>
  Object.entries(values)
    .map(([name, value]) =>
      value === undefined || value === false ? '' : ` ${name}="${typeof value === 'number' ? rounded(value) : value}"`,
    )
    .join('');

function pathElement({ path, fill, stroke, width, dash, opacity, ends }: Path): string {
  const caps = { 'stroke-linecap': ends && (ends === 'cut' ? 'butt' : ends), 'stroke-linejoin': ends && 'miter' };
  return `<path${attributes({ d: path, fill, stroke, 'stroke-width': width, 'stroke-dasharray': dash?.join(' '), opacity, ...caps })}/>`;
}

function textElement(item: Text): string {
  const { text, at, size, fill, isBold, anchor, halo } = item;
  const outline = halo && { stroke: halo, 'stroke-width': haloWidth(item), 'paint-order': 'stroke' };
  const font = { 'font-size': size, 'font-weight': isBold && 'bold', 'text-anchor': anchor };
  return `<text${attributes({ x: at[0], y: baselineOf(item), fill, ...font, ...outline })}>${escaped(text)}</text>`;
}

function* svgElements(items: Iterable<Item>, onText?: SvgOptions['onText']): Generator<string> {
  for (const item of items) {
    if ('path' in item) yield pathElement(item);
    else if ('text' in item) {
      onText?.(item);
      yield textElement(item);
    } else if (!item.scale && item.at[0] === 0 && item.at[1] === 0) yield* svgElements(item.items, onText);
    else {
      yield `<g transform="translate(${written(item.at)})${item.scale ? ` scale(${item.scale})` : ''}">`;
      yield* svgElements(item.items, onText);
      yield '</g>';
    }
  }
}

const SVG_DEFAULTS = `fill="none" stroke-linecap="round" stroke-linejoin="round" text-anchor="middle" font-family="${FONT_FAMILY}"`;
export const SVG_END = '</svg>\n';

/** In pieces of a bounded size, of which the last is `SVG_END`. */
export function* toSvg({ width, height, items }: Drawing, { title, paper, onText }: SvgOptions): Generator<string> {
  const size = { width: Math.ceil(width), height: Math.ceil(height) };
  let piece = `<svg xmlns="http://www.w3.org/2000/svg" role="img"${attributes(size)} viewBox="0 0 ${size.width} ${size.height}" ${SVG_DEFAULTS}>\n`;
  piece += `<title>${escaped(title)}</title>\n<rect${attributes({ ...size, fill: paper })}/>\n`;
  for (const element of svgElements(items, onText)) {
    paceText(element);
    piece += `${element}\n`;
    if (piece.length < CHARACTERS_PER_PIECE) continue;
    yield piece;
    piece = '';
  }
  yield piece;
  yield SVG_END;
}
