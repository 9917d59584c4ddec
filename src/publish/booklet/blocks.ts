// The parts of a booklet's pages, in points, each from its own top left corner.
import { isRightToLeft } from '../../picture/vector/direction.ts';
import { type Drawing, type Item, type Lettering, line, rectangle } from '../../picture/vector/drawing.ts';
import { fitted, widthOf, wrap } from '../../picture/vector/lettering.ts';
import { drawPanels, notesOf } from '../../picture/vector/sheet.ts';
import type { Theme } from '../../picture/vector/theme.ts';
import { entryOf } from '../../workshop/entries.ts';
import { creditOf } from '../../workshop/presentation.ts';
import { type Figure, plainFigure, solvedFigure } from '../../workshop/sheets.ts';
import type { Solved } from '../collection.ts';

/** At a scale of 1 a cell is 40 points, or 14 mm. */
const SCALES = { puzzle: 1.25, comfortable: 0.62, example: 0.6, solution: 0.8, legible: 0.21, crowdedWords: 0.8 };
const EXAMPLE_HEIGHT = 190;
const NARROW = 300;
const BOX_HEIGHT = 24;

export interface Numbered extends Solved {
  readonly number: number;
}

export const nameOf = ({ number, puzzle }: Numbered): string => `${number}. ${puzzle.keys.title ?? puzzle.type.title}`;

/** One under another, from the left. */
export function column(parts: readonly (Drawing | undefined)[], gap: number): Drawing {
  const items: Item[] = [];
  let [width, height] = [0, -gap];
  for (const part of parts) {
    if (!part?.height) continue;
    items.push({ at: [0, height + gap], items: part.items });
    [width, height] = [Math.max(width, part.width), height + gap + part.height];
  }
  return { width, height: Math.max(0, height), items };
}

/** Lines beyond `most` are left out. */
export function prose(
  texts: readonly (string | undefined | false)[],
  width: number,
  lettering: Lettering,
  most = Infinity,
  onCut?: () => void,
): Drawing {
  const { size, isBold } = lettering;
  const all = texts.flatMap((text) => (text ? text.split('\n').flatMap((own) => wrap(own, width, size, isBold)) : []));
  if (all.length > most) onCut?.();
  const lines = all.length > most ? [...all.slice(0, most - 1), `${[...all[most - 1]].slice(0, -2).join('')}…`] : all;
  const items = lines.map((text, index): Item => {
    const y = 1.36 * size * (index + 0.5);
    if (lines.length > 1 && isRightToLeft(text)) return { ...lettering, anchor: 'end', text, at: [width, y] };
    return { anchor: 'start', ...lettering, text, at: [0, y] };
  });
  return { width, height: 1.36 * size * lines.length, items };
}

export class Blocks {
  private readonly theme: Theme;
  private readonly warn: (message: string) => void;

  constructor(theme: Theme, warn: (message: string) => void) {
    [this.theme, this.warn] = [theme, warn];
  }

  heading(text: string, width: number): Drawing {
    const { height, items } = prose([text], width, { size: 19, fill: this.theme.ink, isBold: true }, 3);
    const rule = { path: line([0, height + 3], [width, height + 3]), stroke: this.theme.ink, width: 1.2 };
    return { width, height: height + 4, items: [...items, rule] };
  }

  /** A type's rules, then its example and that solved. Each part may go on a page of its own. */
  rules(heading: string, rules: readonly string[], example: Solved | undefined, width: number): Drawing[] {
    const { ink, quiet } = this.theme;
    const text = { size: 10, fill: ink };
    const entry = example && entryOf(example.puzzle, example.result);
    const bullets = rules.map((rule): Drawing => {
      const { height, items } = prose([rule], width - 12, text);
      return {
        width,
        height,
        items: [
          { ...text, text: '•', at: [3, 6.8] },
          { at: [12, 0], items },
        ],
      };
    });
    const name = prose([heading], width, { size: 14, fill: ink, isBold: true });
    // A puzzle with other marked lines may follow on the same page.
    const says = entry?.says.replace(' Here:', ' In the example:');
    const words = column([name, ...bullets, prose([says && `Answer entry: ${says}`], width, text)], 3);
    if (!example) return [words];
    const [bare, solved] = [plainFigure(example.puzzle), solvedFigure(example.puzzle, example.result)];
    const half = (figure: Figure, left: number): Drawing => {
      const { height, items } = this.figure(figure, width / 2 - 8, EXAMPLE_HEIGHT, SCALES.example);
      return { width, height, items: [{ at: [left, 0], items }] };
    };
    const halves = [half(bare, 0), half(solved, width / 2 + 8)];
    const pair = {
      width,
      height: Math.max(...halves.map(({ height }) => height)),
      items: halves.flatMap(({ items }) => [...items]),
    };
    const said = [
      'An example, and its solution',
      ...notesOf({ ...solved, notes: [] }),
      ...(entry ? [`Answer: ${entry.key}`] : []),
    ];
    return [
      words,
      column(
        [
          pair,
          prose([`${said.map((own) => own.replace(/\.$/, '')).join('. ')}`], width, { size: 8.5, fill: quiet }, 6),
        ],
        4,
      ),
    ];
  }

  /** The height in which a puzzle can be solved in comfort. */
  heightWanted(piece: Numbered, width: number): number {
    const { width: across, height } = drawPanels(plainFigure(piece.puzzle).panels, this.theme, 0);
    return (
      height * Math.min(SCALES.comfortable, width / across) +
      this.surroundings(piece, width).reduce((sum, part) => sum + part.height + 8, 0)
    );
  }

  puzzle(piece: Numbered, width: number, height: number): Drawing {
    const wordsHeight = this.surroundings(piece, width).reduce((sum, part) => sum + part.height + 8, 0);
    // In a low slot the words are set smaller, or they would crowd out the board.
    const zoom = width < NARROW && wordsHeight > height / 2 ? SCALES.crowdedWords : 1;
    const [across, down] = [width / zoom, height / zoom];
    const [head, foot] = this.surroundings(piece, across, down);
    const board = this.figure(plainFigure(piece.puzzle), across, down - head.height - foot.height - 16, SCALES.puzzle);
    if (zoom * board.scale < SCALES.legible)
      this.warn(`puzzle ${piece.number} has cells of less than 3 mm; use a lower --per-page, or print it with render`);
    const whole = column([head, board, foot], 8);
    return { width, height: zoom * whole.height, items: [{ at: [0, 0], scale: zoom, items: whole.items }] };
  }

  solution(piece: Numbered, width: number, height: number): Drawing {
    const { puzzle, result } = piece;
    const { ink, quiet } = this.theme;
    const figure = solvedFigure(puzzle, result);
    const head = prose([nameOf(piece)], width, { size: 11, fill: ink, isBold: true }, 2);
    const key = entryOf(puzzle, result)?.key;
    const doubt = {
      unique: '',
      solvable: '',
      multiple: 'One of several solutions',
      none: 'No solution',
      undecided: 'Not proved',
    }[result.verdict];
    const notes = notesOf({ ...figure, notes: result.length === undefined ? [] : [`Length: ${result.length}`] });
    const foot = column(
      [
        prose([key && `Answer: ${key}`], width, { size: 9.5, fill: ink, isBold: true }, 6, () =>
          this.warn(`the answer of puzzle ${piece.number} is too long to print whole`),
        ),
        prose([doubt, ...notes], width, { size: 7.5, fill: quiet }, 10),
      ],
      1,
    );
    return column([head, this.figure(figure, width, height - head.height - foot.height - 8, SCALES.solution), foot], 4);
  }

  private surroundings(piece: Numbered, width: number, height = Infinity): [head: Drawing, foot: Drawing] {
    const { ink, quiet } = this.theme;
    const { keys, type } = piece.puzzle;
    const small = { size: width < NARROW ? 7.5 : 9, fill: quiet };
    const points = keys.points ? `${keys.points} point${keys.points === '1' ? '' : 's'}` : '';
    const size = width < NARROW ? 10.5 : 13;
    const name = prose(
      [nameOf(piece)],
      width - widthOf(` ${points}`, size, true),
      { size, fill: ink, isBold: true },
      2,
    );
    const worth = fitted(points, [width, 0.68 * size], width, { size, fill: ink, isBold: true, anchor: 'end' });
    const head = column(
      [
        { ...name, items: [...name.items, ...(points ? [worth] : [])] },
        prose([creditOf(piece.puzzle, keys.title && type.title)], width, small, 2),
      ],
      0,
    );
    const entry = entryOf(piece.puzzle, piece.result);
    const box: Drawing = {
      width,
      height: BOX_HEIGHT,
      items: [
        { text: 'Answer', at: [0, BOX_HEIGHT / 2], size: 9.5, fill: ink, anchor: 'start' },
        { path: rectangle([44, 0], [width, BOX_HEIGHT], 3), stroke: ink, width: 0.9 },
      ],
    };
    const notes = prose(
      [...notesOf(plainFigure(piece.puzzle)), keys.notes],
      width,
      { ...small, fill: ink },
      Math.max(6, Math.min(24, Math.floor(height / 40))),
      () => height < Infinity && this.warn(`the notes of puzzle ${piece.number} are too long to print whole`),
    );
    return [head, column([notes, entry && box, prose([entry?.says], width, small, 5)], 4)];
  }

  /** As large as fits, in the middle. Several panels stand in as many columns as lets them be largest. */
  private figure({ panels }: Figure, width: number, height: number, largest: number): Drawing & { scale: number } {
    const scaleOf = (drawing: Drawing): number =>
      Math.min(largest, width / drawing.width, Math.max(height, 30) / drawing.height);
    const single = drawPanels(panels, this.theme, 0);
    const wider = panels.slice(1).map((_, index) => drawPanels(panels, this.theme, (index + 2.5) * single.width));
    const best = wider.reduce((own, next) => (scaleOf(next) >= scaleOf(own) ? next : own), single);
    const scale = scaleOf(best);
    return {
      width,
      height: best.height * scale,
      scale,
      items: [{ at: [(width - best.width * scale) / 2, 0], scale, items: best.items }],
    };
  }
}
