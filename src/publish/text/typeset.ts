// Sets a line in any script: puts its words in their order, and shapes each in a font that has it.
import type { GlyphRun } from 'fontkit';
import { bidi, levelsOf } from '../../picture/vector/direction.ts';
import { baselineOf, haloWidth, type Path, SHARE_LEFT_OF_ANCHOR, type Text } from '../../picture/vector/drawing.ts';
import { segmentsOf, widthOf } from '../../picture/vector/lettering.ts';
import { weightOf } from '../fonts.ts';
import type { Face } from './face.ts';
import type { FontStack } from './font-stack.ts';

const LIGHTEST_BOLD = 600;
/** In ems: the outline that makes a font bold if it has no bold face. */
const EMBOLDENING = 0.03;
/** In ems: how far a line may overrun the width that the layout gave it. */
const SLACK = 0.4;

/** Text of one direction and font. */
export interface Run {
  /** As it was typed. */
  readonly text: string;
  readonly face: Face;
  /** From left to right, in the font's units. */
  readonly shaped: GlyphRun;
  /** From the left end of the line, before that is narrowed. */
  readonly offset: number;
  /** The width of the outline that makes it bold, or 0. */
  readonly emboldening: number;
}

export interface Line {
  readonly left: number;
  readonly baseline: number;
  /** Below 1 where a font is wider than the layout's estimate. */
  readonly narrowing: number;
  /** From left to right. */
  readonly runs: readonly Run[];
}

interface Word {
  text: string;
  readonly start: number;
  readonly isRightToLeft: boolean;
}

/** The words, spaces and punctuation from left to right, split where the direction changes. */
function wordsInOrder(text: string): Word[] {
  const embedding = levelsOf(text, 'ltr');
  const { levels } = embedding;
  const words: Word[] = [];
  let index = 0;
  for (const segment of segmentsOf(text, 'word')) {
    let word: Word | undefined;
    for (const character of segment) {
      if (!word || levels[index] !== levels[word.start]) {
        word = { text: '', start: index, isRightToLeft: levels[index] % 2 === 1 };
        words.push(word);
      }
      word.text += character.replace(/\p{Bidi_Control}/u, '');
      index += character.length;
    }
  }
  const byStart = new Map(words.filter((word) => word.text !== '').map((word) => [word.start, word]));
  return bidi()
    .getReorderedIndices(text, embedding)
    .flatMap((start) => byStart.get(start) ?? []);
}

/** `fonts` has been extended for this text. */
export function typeset(item: Text, fonts: FontStack): Line {
  const { size, isBold, anchor } = item;
  const weight = weightOf(item);
  const runs: Run[] = [];
  let width = 0;
  for (const { text: word, isRightToLeft } of wordsInOrder(item.text)) {
    const pieces = fonts.faceFor(word, weight) ? [word] : segmentsOf(word, 'grapheme');
    for (const text of isRightToLeft ? pieces.reverse() : pieces) {
      const mirrored = isRightToLeft ? bidi().getMirroredCharacter(text) : null;
      const shown = mirrored ?? (fonts.faceFor(text, weight) ? text : text.replace(/\s/g, ' '));
      // A letter is still drawn if only its accent is missing.
      const face = fonts.faceFor(shown, weight) ?? fonts.faceFor([...shown][0], weight) ?? fonts.builtInFace(weight);
      const shaped = face.font.layout(shown, [], null, null, isRightToLeft && !mirrored ? 'rtl' : 'ltr');
      const emboldening = isBold && face.weightClass < LIGHTEST_BOLD ? EMBOLDENING * size : 0;
      runs.push({ text, face, shaped, offset: width, emboldening });
      width += (shaped.advanceWidth * size) / face.font.unitsPerEm;
    }
  }
  const narrowing = Math.min(1, (widthOf(item.text, size, isBold) + SLACK * size) / width);
  const left = item.at[0] - width * narrowing * SHARE_LEFT_OF_ANCHOR[anchor ?? 'middle'];
  return { left, baseline: baselineOf(item), narrowing, runs };
}

function outlineOf({ face, shaped, offset }: Run, { left, baseline, narrowing }: Line, size: number): string {
  const scale = size / face.font.unitsPerEm;
  let advance = 0;
  let outline = '';
  for (const [index, glyph] of shaped.glyphs.entries()) {
    const { xOffset, yOffset, xAdvance } = shaped.positions[index];
    const x = left + narrowing * (offset + (advance + xOffset) * scale);
    outline += glyph.path.transform(scale * narrowing, 0, 0, -scale, x, baseline - yOffset * scale).toSVG();
    advance += xAdvance;
  }
  return outline;
}

/** The line as shapes, which need no font: first those of its halo, if it has one, and then its letters. */
export function outlinesOf(item: Text, line: Line): { halos: Path[]; letters: Path[] } {
  const { size, fill, halo } = item;
  const letters = line.runs.flatMap((run): Path[] => {
    const path = outlineOf(run, line, size);
    if (path === '') return [];
    return [run.emboldening ? { path, fill, stroke: fill, width: run.emboldening } : { path, fill }];
  });
  const halos = halo ? letters.map(({ path }) => ({ path, stroke: halo, width: haloWidth(item) })) : [];
  return { halos, letters };
}
