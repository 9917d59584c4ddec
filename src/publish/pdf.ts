import PDFDocument from 'pdfkit';
import { pace, paceText } from '../base/pace.ts';
import {
  baselineOf,
  type Drawing,
  haloWidth,
  type Item,
  type Path,
  SHARE_LEFT_OF_ANCHOR,
  type Text,
} from '../picture/vector/drawing.ts';
import { fontFile, WEIGHTS } from './fonts.ts';
import { isEmbeddable } from './text/face.ts';
import type { FontStack } from './text/font-stack.ts';
import { writeRun } from './text/pdf-text.ts';
import { outlinesOf, typeset } from './text/typeset.ts';

const POINTS_PER_UNIT = 0.75;
/** In points. Viewers refuse a larger page. */
const LARGEST_PAGE = 14_400;
/** The writer takes far longer over an item than it took to make. */
const STEPS_PER_ITEM = 4;

/** The place in a page's content of a text whose font is still to be found. */
interface Gap {
  readonly item: Text;
  readonly page: PDFKit.PDFPage;
  readonly content: PDFKit.PDFKitReference;
}

/** A PDF with the fonts embedded, and nothing in it that depends on the clock. */
export class Pdf {
  readonly document: PDFKit.PDFDocument;
  private readonly fonts: FontStack;
  private readonly gaps: Gap[] = [];

  constructor(title: string, author: string | undefined, fonts: FontStack) {
    const info = { Title: title, Creator: 'Mazewright', CreationDate: new Date(0), ...(author && { Author: author }) };
    this.document = new PDFDocument({ autoFirstPage: false, bufferPages: true, font: '', info, displayTitle: true });
    this.fonts = fonts;
    // The writer needs a date, and writes out only what can be listed.
    Object.defineProperty(this.document.info, 'CreationDate', { enumerable: false });
    for (const weight of WEIGHTS) this.document.registerFont(weight, fontFile(weight));
  }

  widthOf(text: string, size: number, isBold = false): number {
    return this.document.font(isBold ? 'bold' : 'regular', size).widthOfString(text);
  }

  draw(items: Iterable<Item>): void {
    const { document } = this;
    for (const item of items) {
      pace(STEPS_PER_ITEM);
      if ('path' in item) this.drawPath(item);
      else if ('text' in item) this.drawText(item);
      else {
        document
          .save()
          .translate(item.at[0], item.at[1])
          .scale(item.scale ?? 1);
        this.draw(item.items);
        document.restore();
      }
    }
  }

  async finish(): Promise<Uint8Array[]> {
    const pieces: Uint8Array[] = [];
    await this.fillGaps();
    this.document.end();
    for await (const piece of this.document) pieces.push(piece as Uint8Array);
    return pieces;
  }

  private drawPath({ path, fill, stroke, width = 1, dash, opacity, ends }: Path): void {
    const { document } = this;
    document.save();
    if (opacity !== undefined) document.opacity(opacity);
    if (fill) document.fillColor(fill);
    if (stroke)
      document
        .strokeColor(stroke)
        .lineWidth(width)
        .lineCap(ends === 'cut' ? 'butt' : (ends ?? 'round'))
        .lineJoin(ends ? 'miter' : 'round');
    if (dash) document.dash(dash[0], { space: dash[1] });
    paceText(path);
    document.path(path);
    if (fill && stroke) document.fillAndStroke();
    else if (fill) document.fill();
    else document.stroke();
    document.restore();
  }

  private drawText(item: Text): void {
    if (this.fonts.isPlain(item)) this.drawPlainText(item);
    else if (this.fonts.has(item)) this.drawTypeset(item);
    else this.leaveGap(item);
  }

  /** Fonts are sought once, for all the text. A page's content is a list of streams, so one can be filled in later. */
  private leaveGap(item: Text): void {
    const { page } = this.document;
    const gap = this.document.ref({});
    const rest = this.document.ref({});
    const data = page.dictionary.data as unknown as { Contents: object | object[] };
    data.Contents = [data.Contents, gap, rest].flat();
    this.gaps.push({ item, page, content: gap });
    page.content.end(undefined);
    page.content = rest;
    // With nothing in it, it would not be written as a stream.
    page.write('');
  }

  private async fillGaps(): Promise<void> {
    await this.fonts.extendFor(this.gaps.map(({ item }) => item));
    for (const { item, page, content } of this.gaps) {
      const last = page.content;
      this.document.page = page;
      page.content = content;
      this.drawTypeset(item);
      content.end(undefined);
      page.content = last;
    }
  }

  private drawTypeset(item: Text): void {
    const { document } = this;
    const line = typeset(item, this.fonts);
    if (item.halo) this.draw(outlinesOf(item, line).halos);
    const unembeddable = line.runs.filter(({ face }) => !isEmbeddable(face));
    this.draw(outlinesOf(item, { ...line, runs: unembeddable }).letters);
    document.save().transform(line.narrowing, 0, 0, -1, line.left, line.baseline);
    document.fillColor(item.fill).strokeColor(item.fill).lineJoin('round');
    for (const run of line.runs) writeRun(document, run, item.size, this.fonts.builtInFace('regular'));
    document.restore();
  }

  private drawPlainText(item: Text): void {
    const { document } = this;
    const { text, at, size, fill, isBold, anchor, halo } = item;
    const left = at[0] - this.widthOf(text, size, isBold) * SHARE_LEFT_OF_ANCHOR[anchor ?? 'middle'];
    const options = { lineBreak: false, baseline: 'alphabetic' } as const;
    if (halo) {
      // As an artefact, so that the text is not read or copied twice.
      document.markContent('Span', { actual: '' }).strokeColor(halo).lineWidth(haloWidth(item)).lineJoin('round');
      document.text(text, left, baselineOf(item), { ...options, stroke: true }).endMarkedContent();
    }
    document.fillColor(fill).text(text, left, baselineOf(item), options);
  }
}

/** One page of the drawing's own size. */
export function toPdf(
  { width, height, items }: Drawing,
  title: string,
  author: string | undefined,
  fonts: FontStack,
): Promise<Uint8Array[]> {
  const pdf = new Pdf(title, author, fonts);
  const scale = Math.min(POINTS_PER_UNIT, LARGEST_PAGE / Math.max(width, height));
  pdf.document.addPage({ size: [width * scale, height * scale], margin: 0 });
  pdf.draw([{ at: [0, 0], scale, items }]);
  return pdf.finish();
}
