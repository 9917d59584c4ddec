// Chooses among the fonts that are installed.
import { readFileSync } from 'node:fs';
import type { Font } from 'fontkit';
import { WEIGHT_CLASSES, type Weight } from '../fonts.ts';
import { type Face, faceOf, fontsIn, traitsOf, weightClassOf } from './face.ts';

const NORMAL_WIDTH = 5;
const JAPANESE_CODE_PAGE = 1 << 17;
/** Of the second digit of a font's PANOSE number. */
const SANS_SERIF_STYLES = [11, 12, 13];

/** What is kept of a font, since all of a system's files together may not fit in memory. */
interface Candidate {
  readonly path: string;
  readonly index: number;
  readonly codePoints: readonly number[];
  /** Compared in order, and less is better. */
  readonly faults: Readonly<Record<Weight, readonly number[]>>;
}

export async function systemFontFiles(): Promise<string[]> {
  const { default: getSystemFonts } = (await import('get-system-fonts')).default;
  try {
    return (await getSystemFonts({ extensions: ['ttf', 'otf', 'ttc', 'otc'] })).sort();
  } catch {
    // It knows the folders of Linux, macOS and Windows only.
    return [];
  }
}

/** The best font looks like the built-in one, and has all the text, so that a sentence does not mix several. */
function faultsOf(font: Font, covered: number, weight: Weight): number[] {
  const traits = traitsOf(font);
  const isCalledSans = /sans|gothic/i.test(font.postscriptName ?? '');
  const isSansSerif = isCalledSans || SANS_SERIF_STYLES.includes(traits?.panose[1] ?? 0);
  // Chinese, Japanese and Korean share characters but draw them differently, and most who set puzzles in them are Japanese.
  const isJapanese = ((traits?.codePageRange?.[0] ?? 0) & JAPANESE_CODE_PAGE) !== 0;
  return [
    Number(font.italicAngle !== 0),
    Number(!isSansSerif),
    -covered,
    Number(!isJapanese),
    Number(!isCalledSans),
    Math.abs(weightClassOf(font, weight) - WEIGHT_CLASSES[weight]),
    Math.abs((traits?.usWidthClass ?? NORMAL_WIDTH) - NORMAL_WIDTH),
  ];
}

function candidatesIn(path: string, wanted: readonly number[]): Candidate[] {
  try {
    return fontsIn(readFileSync(path)).flatMap((font, index) => {
      const codePoints = wanted.filter((codePoint) => font.hasGlyphForCodePoint(codePoint));
      // The Mac's font of last resort has a box for every character.
      if (codePoints.length === 0 || font.postscriptName?.includes('LastResort')) return [];
      const covered = codePoints.length;
      const faults = { regular: faultsOf(font, covered, 'regular'), bold: faultsOf(font, covered, 'bold') };
      return { path, index, codePoints, faults };
    });
  } catch {
    // A damaged or unreadable font is no reason to do without the others.
    return [];
  }
}

/** For each weight, the best of these files' faces that between them have as many of the characters as can be had. */
export function facesFor(wanted: readonly number[], paths: readonly string[]): Record<Weight, Face[]> {
  const candidates = paths.flatMap((path) => candidatesIn(path, wanted));
  const choose = (weight: Weight): Face[] => {
    const ranked = candidates.toSorted((one, other) => {
      const differences = one.faults[weight].map((fault, index) => fault - other.faults[weight][index]);
      return differences.find((difference) => difference !== 0) ?? 0;
    });
    const missing = new Set(wanted);
    const faces: Face[] = [];
    for (const { path, index, codePoints } of ranked) {
      if (!codePoints.some((codePoint) => missing.has(codePoint))) continue;
      for (const codePoint of codePoints) missing.delete(codePoint);
      faces.push(faceOf(fontsIn(readFileSync(path))[index], weight));
    }
    return faces;
  };
  return { regular: choose('regular'), bold: choose('bold') };
}
