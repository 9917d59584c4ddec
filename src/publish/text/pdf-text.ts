// Writes glyphs that are shaped already as the text of a PDF, so that it can be searched and copied. pdfkit's own `text`
// would guess each word's direction and shape it anew, so it is left only to embed the fonts.
import type { Font, GlyphRun } from 'fontkit';
import { rounded } from '../../picture/vector/drawing.ts';
import { type Face, isEmbeddable } from './face.ts';
import type { Run } from './typeset.ts';

/** What pdfkit makes of the current font. */
interface EmbeddedFont {
  readonly id: string;
  ref(): PDFKit.PDFKitReference;
  /** Adds glyphs to the subset, and gives their codes. It hands both arguments to the font's `layout`. */
  encode(text: string, glyphs: GlyphRun['glyphs']): [codes: string[]];
}

const standIns = new WeakMap<Face, Font>();

function embedded(document: PDFKit.PDFDocument, face: Face): EmbeddedFont {
  const standIn =
    standIns.get(face) ??
    Object.create(face.font, {
      // pdfkit tells fonts apart by name, which the weights of a variable font share.
      postscriptName: { value: `${face.font.postscriptName}-${face.weightClass}` },
      layout: { value: (_text: string, glyphs: GlyphRun['glyphs']) => ({ glyphs, positions: [] }) },
    });
  standIns.set(face, standIn);
  const font = (document.font(standIn) as unknown as { _font: EmbeddedFont })._font;
  document.page.fonts[font.id] ??= font.ref();
  return font;
}

/** Viewers turn right-to-left text round letter by letter, so that is how they want it, within a ligature too. */
const inViewersOrder = <Letter>(letters: Letter[], { direction }: GlyphRun): Letter[] =>
  direction === 'rtl' ? letters.toReversed() : letters;

function writeGlyphs(document: PDFKit.PDFDocument, run: Run, size: number): void {
  const { text, face, shaped, offset, emboldening } = run;
  const glyphs = shaped.glyphs.map(({ id, codePoints }) => face.font.getGlyph(id, inViewersOrder(codePoints, shaped)));
  const font = embedded(document, face);
  const [codes] = font.encode(text, glyphs);
  // A mirrored bracket, a vowel that is drawn before its consonant or an empty box would copy as something else.
  const spelling = String.fromCodePoint(...glyphs.flatMap(({ id, codePoints }) => (id === 0 ? [] : codePoints)));
  const actual = inViewersOrder([...text], shaped).join('');
  const scale = size / face.font.unitsPerEm;
  if (emboldening) document.lineWidth(emboldening);
  document.addContent(`BT /${font.id} ${rounded(size)} Tf ${emboldening ? 2 : 0} Tr`);
  if (spelling !== actual) document.markContent('Span', { actual });
  let advance = 0;
  for (const [index, { xOffset, yOffset, xAdvance }] of shaped.positions.entries()) {
    const [x, y] = [offset + (advance + xOffset) * scale, yOffset * scale].map(rounded);
    document.addContent(`1 0 0 1 ${x} ${y} Tm <${codes[index]}> Tj`);
    advance += xAdvance;
  }
  if (spelling !== actual) document.endMarkedContent();
  document.addContent('ET');
}

/** For a run that is drawn as shapes: a blank of its width, which copies as its text. */
function writeBlank(document: PDFKit.PDFDocument, run: Run, size: number, blankFace: Face): void {
  const { text, face, shaped, offset } = run;
  const space = blankFace.font.glyphForCodePoint(0x20);
  const stretch = shaped.advanceWidth / face.font.unitsPerEm / (space.advanceWidth / blankFace.font.unitsPerEm);
  const font = embedded(document, blankFace);
  const [[code]] = font.encode(' ', [space]);
  document.addContent(`BT /${font.id} ${rounded(size)} Tf`);
  document.markContent('Span', { actual: inViewersOrder([...text], shaped).join('') });
  document.addContent(`1 0 0 1 ${rounded(offset)} 0 Tm ${rounded(100 * stretch)} Tz <${code}> Tj`);
  document.endMarkedContent().addContent('100 Tz ET');
}

/** In the current colours, on a baseline at 0, with y running upwards. */
export function writeRun(document: PDFKit.PDFDocument, run: Run, size: number, blankFace: Face): void {
  if (isEmbeddable(run.face)) writeGlyphs(document, run, size);
  else writeBlank(document, run, size, blankFace);
}
