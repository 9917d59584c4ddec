import type { Item } from '../../picture/vector/drawing.ts';
import { Pdf } from '../pdf.ts';
import type { FontStack } from '../text/font-stack.ts';
import { sectionHeading } from './blocks.ts';
import { Body, type Bookmark, firstPass, MARGINS, type Pass } from './body.ts';
import { addContestPuzzles } from './contest-layout.ts';
import { addCover, addMasthead, logoPlace } from './cover.ts';
import { magazinePuzzles } from './magazine-layout.ts';
import { PAPERS, Pages } from './pages.ts';
import type { Round } from './round.ts';
import { addInstructions } from './rules.ts';
import { addSolvingPaths } from './solving-paths.ts';
import { headline } from './text.ts';

export type Part = 'instructions' | 'puzzles' | 'solutions';

const KINDS = { instructions: 'Instructions', puzzles: undefined, solutions: 'Solutions' };

/** Solutions by themselves have no contents to list. */
const hasCover = ({ design }: Round, [first]: readonly Part[]): boolean => design.hasCover && first !== 'solutions';

function bodyOf(round: Round, parts: readonly Part[], pass: Pass): Body {
  const [first] = parts;
  const { layout, theme } = round.design;
  const begin = (bodyPass: Pass): Body => {
    const body = new Body(round, bodyPass);
    if (!hasCover(round, parts)) addMasthead(body.pages, round, KINDS[first]);
    return body;
  };
  // Each trial of a magazine has a cell size of its own, which the next must not inherit.
  const isMagazine = first === 'puzzles' && layout === 'magazine';
  const body = isMagazine
    ? magazinePuzzles(() => begin({ ...pass, puzzleCells: firstPass().puzzleCells }))
    : begin(pass);
  if (first === 'instructions') addInstructions(body);
  if (first === 'puzzles' && !isMagazine) addContestPuzzles(body);
  if (!parts.includes('solutions')) return body;
  if (first !== 'solutions') {
    const { pages } = body;
    pages.turn();
    const heading = sectionHeading('Solutions', [], pages.width, isMagazine ? 13 : 19, theme);
    body.markSection('Solutions', pages.add(heading, 12), []);
  }
  body.addSolutions();
  if (round.design.hasSolvingPaths) addSolvingPaths(body);
  return body;
}

function coverOf(round: Round, parts: readonly Part[], { bookmarks }: Body): Item[][] {
  const pages = new Pages(round.design.paper, MARGINS[round.design.layout]);
  if (hasCover(round, parts)) addCover(pages, round, KINDS[parts[0]], bookmarks);
  return pages.pages;
}

function addBookmarks(document: PDFKit.PDFDocument, outline: PDFKit.PDFOutline, bookmarks: readonly Bookmark[]): void {
  for (const { title, page, within } of bookmarks) {
    document.switchToPage(page - 1);
    addBookmarks(document, outline.addItem(title), within);
  }
}

export function makeBooklet(round: Round, parts: readonly Part[], fonts: FontStack): Promise<Uint8Array[]> {
  const { paper, layout, theme, logo } = round.design;
  // A first pass finds how long the contents are, and how large equal boards can all be.
  const pass = firstPass();
  const coverLength = coverOf(round, parts, bodyOf(round, parts, pass)).length;
  const body = bodyOf(round, parts, { ...pass, firstPage: coverLength + 1 });
  for (const warning of body.warnings) round.warn(warning);
  const pdf = new Pdf(round.title, undefined, fonts);
  const [width, height] = PAPERS[paper];
  const margin = MARGINS[layout];
  const place = logoPlace(round, coverLength > 0, body.pages.width);
  for (const [index, items] of [...coverOf(round, parts, body), ...body.pages.pages].entries()) {
    pdf.document.addPage({ size: [width, height], margin: 0 });
    pdf.draw([{ at: [margin, margin], items }]);
    if (index === 0 && logo && place)
      pdf.document.image(logo.image, margin + place.left, margin, { fit: [place.width, place.height] });
    if (index === 0 && coverLength > 0) continue;
    const foot = headline(round.title, String(index + 1), body.pages.width, { size: 8.5, fill: theme.quiet }, 1);
    pdf.draw([{ at: [margin, height - margin + 4], items: foot.items }]);
  }
  addBookmarks(pdf.document, pdf.document.outline, body.bookmarks);
  return pdf.finish();
}
