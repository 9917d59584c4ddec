import { listed, plural } from '../../base/words.ts';
import type { Puzzle } from '../../families/puzzle-type.ts';
import { type Drawing, type Item, line } from '../../picture/vector/drawing.ts';
import { fitted } from '../../picture/vector/lettering.ts';
import type { Theme } from '../../picture/vector/theme.ts';
import { goalsOf, rulesOf, variantOf } from '../../workshop/presentation.ts';
import { type Collection, exampleOf, groupBy } from '../collection.ts';
import { Pdf } from '../pdf.ts';
import type { FontStack } from '../text/font-stack.ts';
import { Blocks, column, type Numbered, nameOf, prose } from './blocks.ts';
import { type Bookmark, GAP, MARGIN, PAPERS, Pages, type Paper } from './pages.ts';

export const MOST_PER_PAGE = 12;
const SOLUTIONS_PER_PAGE = 6;
const MOST_AUTHORS = 6;
/** A longer list of contents has only the sections. */
const MOST_LISTED = 60;

export type Part = 'instructions' | 'puzzles' | 'solutions';

export interface BookletOptions {
  readonly paper: Paper;
  readonly perPage: number;
  readonly theme: Theme;
  readonly parts: readonly Part[];
  /** Paragraphs for the title page. */
  readonly preface?: readonly string[];
}

const pointsOf = (pieces: readonly Numbered[]): number =>
  Math.round(1e6 * pieces.reduce((sum, { puzzle }) => sum + Number(puzzle.keys.points ?? 0), 0)) / 1e6;

/** Lays out all that follows the contents, and keeps a bookmark for each part. */
class Body {
  readonly pages: Pages;
  readonly bookmarks: Bookmark[] = [];
  /** What a bookmark is worth, where it has points. */
  readonly points = new Map<Bookmark, number>();
  private readonly blocks: Blocks;
  private readonly collection: Collection;
  private readonly explained = new Set<string>();

  constructor(collection: Collection, { paper, theme }: BookletOptions) {
    [this.collection, this.pages, this.blocks] = [collection, new Pages(paper), new Blocks(theme, collection.warn)];
  }

  /** Gives the list that its parts' bookmarks go in. */
  section(name: string | undefined, pieces: readonly Numbered[]): Bookmark[] {
    const { pages } = this;
    pages.turn();
    if (name === undefined) return this.bookmarks;
    return this.mark(this.bookmarks, name, pages.add(this.blocks.heading(name, pages.width), 12), pieces).within;
  }

  /** The rules of each type of these puzzles and of their goals that has not been explained yet. */
  explain(pieces: readonly Numbered[], bookmarks: Bookmark[], isWorthPoints = false): void {
    const { pages, collection } = this;
    const wordingOf = (goal: Puzzle): string => JSON.stringify([variantOf(goal), rulesOf(goal)]);
    for (const goal of pieces.flatMap(({ puzzle }) => goalsOf(puzzle))) {
      if (this.explained.has(wordingOf(goal))) continue;
      this.explained.add(wordingOf(goal));
      const parts = this.blocks.rules(variantOf(goal), rulesOf(goal), exampleOf(goal, collection), pages.width);
      const page = pages.reserve(Math.min(pages.height, column(parts, 8).height));
      for (const [index, part] of parts.entries()) pages.add(part, index + 1 < parts.length ? 8 : GAP + 6);
      const own = isWorthPoints ? pieces.filter(({ puzzle }) => wordingOf(puzzle) === wordingOf(goal)) : [];
      this.mark(bookmarks, `${variantOf(goal)}${isWorthPoints ? '' : ': rules'}`, page, own);
    }
  }

  /** Each has a page to itself, but for its rules if it has room under them. */
  singly(pieces: readonly Numbered[], bookmarks: Bookmark[]): void {
    const { pages, blocks } = this;
    for (const piece of pieces) {
      this.explain([piece], bookmarks);
      // Under a mere heading it always has room.
      pages.reserve(Math.min(0.85 * pages.height, blocks.heightWanted(piece, pages.width)));
      this.mark(bookmarks, nameOf(piece), pages.add(blocks.puzzle(piece, pages.width, pages.left)), [piece]);
      pages.turn();
    }
  }

  inRows(pieces: readonly Numbered[], perPage: number, kind: 'puzzle' | 'solution', bookmarks: Bookmark[]): void {
    const { pages } = this;
    const across = perPage < 4 ? 1 : perPage < 7 ? 2 : 3;
    const down = Math.ceil(perPage / across);
    const width = (pages.width + GAP) / across - GAP;
    for (let first = 0; first < pieces.length; first += perPage) {
      pages.reserve(0.85 * pages.height);
      const height = (pages.left + GAP) / down - GAP;
      const onPage = pieces.slice(first, first + perPage);
      const items = onPage.map((piece, index): Item => {
        const at = [(index % across) * (width + GAP), Math.floor(index / across) * (height + GAP)] as const;
        return { at, items: this.blocks[kind](piece, width, height).items };
      });
      const page = pages.add({ width: pages.width, height: pages.left, items });
      for (const piece of onPage) this.mark(bookmarks, nameOf(piece), page, kind === 'puzzle' ? [piece] : []);
    }
  }

  private mark(list: Bookmark[], title: string, page: number, pieces: readonly Numbered[]): Bookmark {
    const bookmark = { title, page, within: [] };
    list.push(bookmark);
    this.points.set(bookmark, pointsOf(pieces));
    return bookmark;
  }
}

function titleBlock(
  { title }: Collection,
  pieces: readonly Numbered[],
  width: number,
  { theme, parts, preface = [] }: BookletOptions,
): Drawing {
  const authors = [...new Set(pieces.flatMap(({ puzzle }) => puzzle.keys.author ?? []))];
  const named = authors.length > MOST_AUTHORS ? [...authors.slice(0, MOST_AUTHORS), 'others'] : authors;
  const points = pointsOf(pieces);
  const summary = [plural(pieces.length, 'puzzle'), points > 0 && plural(points, 'point')].filter(Boolean).join(' · ');
  const kind = !parts.includes('puzzles') && 'Instructions';
  const quiet = { size: 13, fill: theme.quiet };
  const lines = [
    {
      width,
      height: 40,
      items: [{ path: line([0, 30], [width, 30]), stroke: theme.ink, width: 5, ends: 'cut' as const }],
    },
    prose([title], width, { size: 34, fill: theme.ink, isBold: true }, 4),
    prose([kind], width, { size: 20, fill: theme.ink }),
    prose([named.length > 0 && `by ${listed(named)}`, summary], width, quiet, 5),
  ];
  return column([...lines, ...preface.map((text) => prose([text], width, { size: 10, fill: theme.ink }))], 8);
}

function frontPages(
  collection: Collection,
  pieces: readonly Numbered[],
  body: Body,
  options: BookletOptions,
  offset: number,
): Pages {
  const pages = new Pages(options.paper);
  const { width } = pages;
  const { ink, quiet, grey } = options.theme;
  pages.add(titleBlock(collection, pieces, width, options), 26);
  const isListed = ({ title }: Bookmark): boolean => !title.endsWith(': rules');
  const solutions = options.parts.includes('solutions') && body.bookmarks.at(-1);
  const lines = body.bookmarks.filter(isListed).flatMap((own) => {
    const isSection = own.within.length > 0;
    const within = own === solutions ? [] : own.within.filter(isListed);
    return [
      { bookmark: own, isSection, indent: 0 },
      ...within.map((bookmark) => ({ bookmark, isSection: false, indent: 14 })),
    ];
  });
  for (const { bookmark, isSection, indent } of lines.filter((own) => own.isSection || lines.length <= MOST_LISTED)) {
    const points = body.points.get(bookmark);
    const lettering = { size: 10, fill: ink, isBold: isSection };
    const items: Item[] = [
      { at: [indent, 1], items: prose([bookmark.title], width - 120 - indent, lettering, 1).items },
      fitted(points ? plural(points, 'point') : '', [width - 44, 8], 70, { ...lettering, fill: quiet, anchor: 'end' }),
      { ...lettering, text: String(bookmark.page + offset + 1), at: [width, 8], anchor: 'end' },
      { path: line([0, 16], [width, 16]), stroke: grey, width: 0.5 },
    ];
    pages.add({ width, height: 16, items }, 0.5);
  }
  return pages;
}

/** Puzzles keep their order within each section, and the sections that of their first puzzles. */
export function sectionsOf({ pieces }: Pick<Collection, 'pieces'>): Map<string | undefined, Numbered[]> {
  const ordered = [...groupBy(pieces, ({ puzzle }) => puzzle.keys.section).values()].flat();
  return groupBy(
    ordered.map((piece, index) => ({ ...piece, number: index + 1 })),
    ({ puzzle }): string | undefined => puzzle.keys.section,
  );
}

export function makeBooklet(collection: Collection, options: BookletOptions, fonts: FontStack): Promise<Uint8Array[]> {
  const { paper, perPage, parts, theme } = options;
  const sections = sectionsOf(collection);
  const all = [...sections.values()].flat();
  const body = new Body(collection, options);
  for (const [name, pieces] of parts[0] === 'solutions' ? [] : sections) {
    const bookmarks = body.section(name ?? (sections.size > 1 ? 'Other puzzles' : undefined), pieces);
    if (perPage > 1 || !parts.includes('puzzles')) body.explain(pieces, bookmarks, !parts.includes('puzzles'));
    if (parts.includes('puzzles') && perPage > 1) body.inRows(pieces, perPage, 'puzzle', bookmarks);
    else if (parts.includes('puzzles')) body.singly(pieces, bookmarks);
  }
  // Solutions by themselves have no contents to list, so their heading stands for a title page.
  const hasFront = parts[0] !== 'solutions';
  if (parts.includes('solutions')) {
    const bookmarks = body.section(hasFront ? 'Solutions' : `Solutions: ${collection.title}`, []);
    body.inRows(all, all.length > 2 ? SOLUTIONS_PER_PAGE : all.length, 'solution', bookmarks);
  }
  const front = (offset: number): Item[][] =>
    hasFront ? frontPages(collection, all, body, options, offset).pages : [];
  // The contents give page numbers, which depend on how long they are themselves.
  const offset = front(0).length;
  const pdf = new Pdf(collection.title, undefined, fonts);
  const [width, height] = PAPERS[paper];
  const addBookmarks = (outline: PDFKit.PDFOutline, bookmarks: readonly Bookmark[]): void => {
    for (const { title, page, within } of bookmarks) {
      pdf.document.switchToPage(page + offset);
      addBookmarks(outline.addItem(title), within);
    }
  };
  for (const [index, items] of [...front(offset), ...body.pages.pages].entries()) {
    pdf.document.addPage({ size: [width, height], margin: 0 });
    pdf.draw([{ at: [MARGIN, MARGIN], items }]);
    if (index === 0 && hasFront) continue;
    const foot = { size: 8.5, fill: theme.quiet };
    pdf.draw([{ at: [MARGIN, height - 42], items: prose([collection.title], width - 2 * MARGIN - 40, foot, 1).items }]);
    pdf.draw([{ ...foot, text: String(index + 1), at: [width - MARGIN, height - 36.2], anchor: 'end' }]);
  }
  addBookmarks(pdf.document.outline, body.bookmarks);
  return pdf.finish();
}
