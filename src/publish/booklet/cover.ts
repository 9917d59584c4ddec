// The front of a booklet: a cover with the contents, or only a masthead on the first page.
import { listed, plural } from '../../base/words.ts';
import { type Drawing, type Item, line } from '../../picture/vector/drawing.ts';
import { worthOf } from './blocks.ts';
import type { Bookmark } from './body.ts';
import type { Logo } from './logo.ts';
import { heightOf, type Pages } from './pages.ts';
import type { Round } from './round.ts';
import { column, linesOf, prose, rule, space } from './text.ts';

const MOST_AUTHORS = 6;
/** A longer list of contents has only the sections. */
const MOST_LISTED = 60;
const LOGO_ROOM = { cover: [220, 90], masthead: [130, 44] } as const;

/** Where the logo goes on the first page, within its margins. */
export interface LogoPlace {
  readonly left: number;
  readonly width: number;
  readonly height: number;
}

function sizeOf({ aspect }: Logo, [widest, tallest]: readonly [number, number]): Omit<LogoPlace, 'left'> {
  const height = Math.min(tallest, widest / aspect);
  return { width: height * aspect, height };
}

export function logoPlace({ design: { logo } }: Round, hasCover: boolean, pageWidth: number): LogoPlace | undefined {
  if (!logo) return undefined;
  const size = sizeOf(logo, hasCover ? LOGO_ROOM.cover : LOGO_ROOM.masthead);
  return { ...size, left: hasCover ? 0 : pageWidth - size.width };
}

/** The setter's own credits take the place of the authors' names. */
function bylineOf({ puzzles, design }: Round): string | false {
  const authors = [...new Set(puzzles.flatMap(({ puzzle }) => puzzle.keys.author ?? []))];
  // Nobody is credited with the puzzles that name no author.
  const hasOthers = authors.length > MOST_AUTHORS || puzzles.some(({ puzzle }) => !puzzle.keys.author);
  const named = hasOthers ? [...authors.slice(0, MOST_AUTHORS), 'others'] : authors;
  return design.credits.length === 0 && authors.length > 0 && `by ${listed(named)}`;
}

const summaryOf = ({ puzzles }: Round): string =>
  [plural(puzzles.length, 'puzzle'), worthOf(puzzles)].filter(Boolean).join(' · ');

/** `kind` says what a booklet holds, if not the puzzles. */
export function addMasthead(pages: Pages, round: Round, kind: string | undefined): void {
  const { theme, notes, credits } = round.design;
  const logo = logoPlace(round, false, pages.width);
  const width = pages.width - (logo ? logo.width + 16 : 0);
  const title = column([
    prose([kind ? `${kind}: ${round.title}` : round.title], width, { size: 21, fill: theme.ink, isBold: true }, 3),
    ...linesOf([[bylineOf(round), ...credits].filter(Boolean).join(' · '), summaryOf(round)], width, {
      size: 8,
      fill: theme.quiet,
    }),
  ]);
  pages.add({ ...title, height: Math.max(title.height, logo?.height ?? 0) }, 6);
  pages.add(rule(pages.width, { stroke: theme.ink, width: 3 }), 7);
  for (const paragraph of kind === 'Solutions' ? [] : notes)
    pages.addAll(linesOf([paragraph], pages.width, { size: 9, fill: theme.ink }), 3);
  pages.skip(4);
}

function contentsLine({ title, page, worth, within }: Bookmark, indent: number, width: number, round: Round): Drawing {
  const { ink, quiet, grey } = round.design.theme;
  const lettering = { size: 10, fill: ink, isBold: within.length > 0 };
  const items: Item[] = [
    { at: [indent, 1], items: prose([title], width - 140 - indent, lettering, 1).items },
    { ...lettering, text: worth, at: [width - 44, 8], fill: quiet, anchor: 'end' },
    { ...lettering, text: String(page), at: [width, 8], anchor: 'end' },
    { path: line([0, 16], [width, 16]), stroke: grey, width: 0.5 },
  ];
  return { width, height: 16.5, items };
}

function contentsOf(bookmarks: readonly Bookmark[], width: number, round: Round): Drawing[] {
  const lines = bookmarks
    .flatMap((bookmark) => [
      { bookmark, indent: 0 },
      ...bookmark.within.map((inner) => ({ bookmark: inner, indent: 14 })),
    ])
    .filter(({ bookmark }) => bookmark.isListed);
  return lines
    .filter(({ bookmark }) => lines.length <= MOST_LISTED || bookmark.within.length > 0)
    .map(({ bookmark, indent }) => contentsLine(bookmark, indent, width, round));
}

export function addCover(pages: Pages, round: Round, kind: string | undefined, bookmarks: readonly Bookmark[]): void {
  const { width } = pages;
  const { theme, notes, credits } = round.design;
  const { ink, quiet } = theme;
  pages.add(space(logoPlace(round, true, width)?.height ?? 10), 20);
  pages.add(rule(width, { stroke: ink, width: 5 }), 16);
  const title = [
    prose([round.title], width, { size: 34, fill: ink, isBold: true }, 4),
    prose([kind], width, { size: 20, fill: ink }),
    prose([bylineOf(round), summaryOf(round)], width, { size: 13, fill: quiet }, 5),
  ];
  pages.add(column(title, 8), 14);
  for (const paragraph of notes) pages.addAll(linesOf([paragraph], width, { size: 10, fill: ink }), 7);
  pages.skip(12);
  for (const entry of contentsOf(bookmarks, width, round)) pages.add(entry, 0);
  if (credits.length === 0) return;
  const foot = linesOf(credits, width, { size: 9, fill: quiet });
  // The credits stand at the foot of the page.
  pages.skip(Math.max(12, pages.left - heightOf(foot)));
  pages.addAll(foot, 0);
}
