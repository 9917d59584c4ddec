// One face of a font file, as fontkit reads it.
import { createRequire } from 'node:module';
import type * as Fontkit from 'fontkit';
import { WEIGHT_CLASSES, type Weight } from '../fonts.ts';

export interface Face {
  readonly font: Fontkit.Font;
  /** From 100 for thin to 900 for black. */
  readonly weightClass: number;
}

/** Old fonts of the Mac have no such table. */
export const traitsOf = (font: Fontkit.Font): Fontkit.Os2Table | undefined => font['OS/2'];

/** Whether the file has one of these tables, which fontkit's declarations leave out. */
const hasTable = (font: Fontkit.Font, ...tags: string[]): boolean =>
  tags.some((tag) => tag in (font as unknown as { directory: { tables: object } }).directory.tables);

/** The fonts in a file that are drawn as outlines in one colour, unlike most emoji. Throws if it is no font. */
export function fontsIn(bytes: Uint8Array): Fontkit.Font[] {
  // Loaded only now, since a PNG with only ASCII has no need of it.
  const { create }: typeof Fontkit = createRequire(import.meta.url)('fontkit');
  const file = create(bytes);
  const fonts = 'fonts' in file ? file.fonts : [file];
  return fonts.filter((font) => hasTable(font, 'glyf', 'CFF ', 'CFF2') && !hasTable(font, 'sbix', 'COLR', 'CBDT'));
}

/** The nearest that a font comes to a weight. A variable font has a range of them. */
export function weightClassOf(font: Fontkit.Font, weight: Weight): number {
  const axis = font.variationAxes.wght;
  if (axis && axis.max >= WEIGHT_CLASSES.regular) return Math.max(axis.min, Math.min(axis.max, WEIGHT_CLASSES[weight]));
  return traitsOf(font)?.usWeightClass ?? WEIGHT_CLASSES.regular;
}

export function faceOf(font: Fontkit.Font, weight: Weight): Face {
  const weightClass = weightClassOf(font, weight);
  const axis = font.variationAxes.wght;
  const isVaried = axis !== undefined && weightClass <= axis.max && weightClass !== axis.default;
  return { font: isVaried ? font.getVariation({ wght: weightClass }) : font, weightClass };
}

/** The code points that need a glyph. */
export const codePointsOf = (text: string): number[] =>
  Array.from(text.replace(/\p{Default_Ignorable_Code_Point}/gu, ''), (character) => character.codePointAt(0) as number);

export const covers = ({ font }: Face, text: string): boolean =>
  codePointsOf(text).every((codePoint) => font.hasGlyphForCodePoint(codePoint));

/** Whether a PDF can hold a part of it: its licence may forbid that, and fontkit cannot cut down CFF2 outlines. */
export function isEmbeddable({ font }: Face): boolean {
  const licence = traitsOf(font)?.fsType;
  return !(licence?.noEmbedding || licence?.noSubsetting || licence?.bitmapOnly || hasTable(font, 'CFF2'));
}
