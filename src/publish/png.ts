import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { initWasm, Resvg, type ResvgRenderOptions } from '@resvg/resvg-wasm';
import { InputError } from '../base/errors.ts';
import type { Meter } from '../host/meter.ts';
import type { Drawing, Item, Text } from '../picture/vector/drawing.ts';
import { type SvgOptions, toSvg } from '../picture/vector/svg.ts';
import { fontFile, WEIGHTS } from './fonts.ts';
import { markedPng } from './recognise.ts';
import type { FontStack } from './text/font-stack.ts';
import { outlinesOf, typeset } from './text/typeset.ts';

const MOST_PIXELS = 64_000_000;
const LONGEST_SIDE = 32_000;
/** Pixels to a unit of the drawing: the first that fits. At the last, a cell is 10 pixels wide. */
const SCALES = [2, 1, 0.5, 0.25];

/** About what the renderer takes: for the picture and its compression, and for the shapes that it makes of the SVG. */
const BYTES_PER_PIXEL = 8;
const BYTES_PER_CHARACTER = 8;
const BYTES_PER_LETTER = 1000;

let ready: Promise<void> | undefined;

function loadRenderer(): Promise<void> {
  ready ??= initWasm(readFileSync(createRequire(import.meta.url).resolve('@resvg/resvg-wasm/index_bg.wasm')));
  return ready;
}

function rendered(svg: string | Uint8Array, fitTo: ResvgRenderOptions['fitTo']): Uint8Array {
  const font = { fontBuffers: WEIGHTS.map(fontFile), defaultFontFamily: 'DejaVu Sans' };
  const renderer = new Resvg(svg, { font, fitTo });
  const image = renderer.render();
  try {
    return image.asPng();
  } finally {
    image.free();
    renderer.free();
  }
}

/** Any SVG picture as a PNG that is this many pixels wide. */
export async function rasterised(svg: string | Uint8Array, width: number): Promise<Uint8Array> {
  await loadRenderer();
  return rendered(svg, { mode: 'width', value: width });
}

/** Turns all but plain text into shapes, so that it has the same fonts and order as in a PDF. */
async function withOutlines(drawing: Drawing, fonts: FontStack): Promise<Drawing> {
  const outlines = new Map<Text, Item[]>();
  const replaced = (item: Item): Item => {
    if ('items' in item) return { ...item, items: Array.from(item.items, replaced) };
    if ('path' in item || fonts.isPlain(item)) return item;
    const items = outlines.get(item) ?? [];
    outlines.set(item, items);
    return { at: [0, 0], items };
  };
  const items = Array.from(drawing.items, replaced);
  await fonts.extendFor([...outlines.keys()]);
  for (const [text, shapes] of outlines) {
    const { halos, letters } = outlinesOf(text, typeset(text, fonts));
    shapes.push(...halos, ...letters);
  }
  return { ...drawing, items };
}

export async function toPng(
  drawing: Drawing,
  options: SvgOptions,
  fonts: FontStack,
  meter: Meter,
): Promise<Uint8Array> {
  const { width, height } = drawing;
  const scale = SCALES.find(
    (factor) => factor ** 2 * width * height <= MOST_PIXELS && factor * Math.max(width, height) <= LONGEST_SIDE,
  );
  if (!scale) {
    const needed = [width, height].map((side) => Math.ceil(side * SCALES[SCALES.length - 1])).join(' x ');
    throw new InputError(
      `this picture needs ${needed} pixels, and a PNG has at most ${MOST_PIXELS / 1e6} million, and ${LONGEST_SIDE} a side; use SVG or PDF`,
    );
  }
  let letters = 0;
  const onText = ({ text }: Text): void => {
    letters += text.length;
  };
  const svg = [...toSvg(await withOutlines(drawing, fonts), { ...options, onText })].join('');
  const bytes =
    BYTES_PER_PIXEL * scale ** 2 * width * height + BYTES_PER_CHARACTER * svg.length + BYTES_PER_LETTER * letters;
  await loadRenderer();
  return markedPng(meter.unpaced(bytes, () => rendered(svg, { mode: 'zoom', value: scale })));
}
