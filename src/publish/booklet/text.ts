// Text and boxes for a page, in points, each from its own top left corner.
import { isRightToLeft } from '../../picture/vector/direction.ts';
import { type Drawing, type Item, type Lettering, line, type Paint } from '../../picture/vector/drawing.ts';
import { widthOf, wrap } from '../../picture/vector/lettering.ts';

const LEADING = 1.36;
const LARGEST_ASIDE = 11.5;

type Words = string | undefined | false;

export const space = (height: number): Drawing => ({ width: 0, height, items: [] });

export const rule = (width: number, paint: Paint): Drawing => ({
  width,
  height: 1,
  items: [{ path: line([0, 0], [width, 0]), ends: 'cut', ...paint }],
});

/** One under another, from the left. */
export function column(parts: readonly (Drawing | undefined | false)[], gap = 0): Drawing {
  const items: Item[] = [];
  let [width, height] = [0, -gap];
  for (const part of parts) {
    if (!part || part.height === 0) continue;
    items.push({ at: [0, height + gap], items: part.items });
    width = Math.max(width, part.width);
    height = height + gap + part.height;
  }
  return { width, height: Math.max(0, height), items };
}

/** Side by side, from the top. */
export function row(parts: readonly Drawing[], gap: number): Drawing {
  const items: Item[] = [];
  let [width, height] = [-gap, 0];
  for (const part of parts) {
    items.push({ at: [width + gap, 0], items: part.items });
    width = width + gap + part.width;
    height = Math.max(height, part.height);
  }
  return { width, height, items };
}

const wrapped = (texts: readonly Words[], width: number, { size, isBold }: Lettering): string[] =>
  texts.flatMap((text) => (text ? text.split('\n').flatMap((part) => wrap(part, width, size, isBold)) : []));

function drawLines(lines: readonly string[], width: number, lettering: Lettering): Drawing[] {
  const height = LEADING * lettering.size;
  return lines.map((text) => {
    const isFromRight = lines.length > 1 && isRightToLeft(text);
    const item: Item = {
      ...lettering,
      text,
      anchor: isFromRight ? 'end' : 'start',
      at: [isFromRight ? width : 0, height / 2],
    };
    return { width, height, items: [item] };
  });
}

/** Line by line, so that a page may end after any. */
export const linesOf = (texts: readonly Words[], width: number, lettering: Lettering): Drawing[] =>
  drawLines(wrapped(texts, width, lettering), width, lettering);

/** Lines beyond `most` are left out. */
export function prose(
  texts: readonly Words[],
  width: number,
  lettering: Lettering,
  most = Infinity,
  onCut?: () => void,
): Drawing {
  const lines = wrapped(texts, width, lettering);
  if (lines.length > most) {
    onCut?.();
    lines.splice(most - 1, Infinity, `${[...lines[most - 1]].slice(0, -2).join('')}…`);
  }
  return { ...column(drawLines(lines, width, lettering)), width };
}

export function bulleted(text: string, width: number, lettering: Lettering): Drawing[] {
  const indent = 1.2 * lettering.size;
  return linesOf([text], width - indent, lettering).map((words, index) =>
    row([{ ...prose([index === 0 && '•'], indent, lettering), width: indent }, words], 0),
  );
}

/** A heading, with a few words such as its points at the right of its first line. */
export function headline(name: string, aside: string, width: number, lettering: Lettering, most = 2): Drawing {
  const { size, isBold } = lettering;
  const { height, items } = prose([name], width - (aside ? widthOf(`  ${aside}`, size, isBold) : 0), lettering, most);
  // It is never large, and stands on the heading's baseline.
  const asideSize = Math.min(size, LARGEST_ASIDE);
  const at = [width, (LEADING * size) / 2 + 0.36 * (size - asideSize)] as const;
  const right: Item[] = aside ? [{ ...lettering, size: asideSize, text: aside, at, anchor: 'end' }] : [];
  return { width, height, items: [...items, ...right] };
}
