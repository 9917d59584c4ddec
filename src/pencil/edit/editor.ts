import { formatPoint, formatSize, Grid, type Point, type Size } from '../../base/grid.ts';
import {
  type Brush,
  brush,
  type Editor,
  ERASER,
  filled,
  LOCK_BRUSH,
  mapped,
  OPEN_BRUSH,
  openMark,
  painted,
  type Revision,
  type Rows,
  readSize,
  spelt,
  tokenBrushes,
  withWordToggled,
} from '../../core/play/editor.ts';
import type { Stroke } from '../../core/play/game.ts';
import { nearestSide, pathOf, sidesOf } from '../../core/play/strokes.ts';
import type { Puzzle } from '../../core/puzzle-type.ts';
import { EMPTY, OPEN_PLACE, spell, type Token } from '../../core/token.ts';
import { cellPlace, type Mark, type Picture, type Place } from '../../picture/picture.ts';
import { HOLE } from '../core/board.ts';
import { Vocabulary } from '../core/clue-forms.ts';
import type { RuleSet } from '../core/rule-set.ts';
import { Sheet } from '../core/sheet.ts';
import { Borders, NEW_REGION } from './region-editor.ts';

const BORDER = brush('Border', 'Drag along the lines to draw borders, or to erase them.', 'corners');
const REGION = brush('Region', 'Drag from a cell to spread its region. Click a cell to begin a new region there.');
const HOLES = brush('Hole', 'Click or drag to make holes, or to fill them.');
const LETTER = brush('Key letter', 'Click a cell for the next letter of the answer key.');
const ROW = brush('Key row', 'Click a cell to mark its row for the answer key.');
const COLUMN = brush('Key column', 'Click a cell to mark its column for the answer key.');

function resized({ blocks, keys }: Puzzle, size: Size): Revision {
  const fits = (word: string): boolean =>
    Number(/r(\d+)/.exec(word)?.[1] ?? 0) <= size.rows && Number(/c(\d+)/.exec(word)?.[1] ?? 0) <= size.columns;
  const padded = (rows: Rows | undefined, own: Size): Rows | undefined =>
    rows && filled(own, (row, column) => rows[row]?.[column] ?? EMPTY);
  const { grid, letters, regions, walls } = blocks;
  const stretched = (rows: Rows, row: number, column: number): string =>
    rows[Math.min(row, rows.length - 1)][Math.min(column, rows[0].length - 1)];
  return {
    keys: Object.fromEntries(
      ['marked', 'locked'].map((name) => [name, keys[name]?.split(' ').filter(fits).join(' ') || undefined]),
    ),
    blocks: {
      grid: padded(grid, size),
      letters: padded(letters, size),
      regions: regions && filled(size, (row, column) => stretched(regions, row, column)),
      walls: padded(walls, { rows: 2 * size.rows + 1, columns: 2 * size.columns + 1 }),
    },
  };
}

/** A region with most of the board is what is left beside those that have been drawn, unless it is locked. */
function withRestOpen(grid: Grid, names: readonly string[], isLocked: (cell: number) => boolean): Rows {
  const regions = grid.areas(
    (cell) => names[cell] !== HOLE,
    (from, to) => names[from] === names[to],
  );
  const size = regions.flat().length;
  const rest = regions.find((cells) => 2 * cells.length > size && (regions.length === 1 || !cells.some(isLocked)));
  const open = new Set(rest);
  return grid.toRows(names.map((name, cell) => (open.has(cell) ? OPEN_PLACE : name)));
}

function pictureOf(draft: Puzzle, closed: Puzzle): Picture {
  const picture = draft.type.picture(closed);
  const open = (draft.blocks.grid ?? []).flatMap((texts, row) =>
    texts.flatMap((text, column) => (text === OPEN_PLACE ? openMark(cellPlace([row, column])) : [])),
  );
  const locked = (draft.keys.locked?.match(/\d+c\d+/g) ?? []).map(
    (name): Mark => ({ shape: 'dot', at: cellPlace(name.split('c').map((own) => Number(own) - 1) as Point) }),
  );
  return { ...picture, marks: [...open, ...picture.marks, ...locked] };
}

/** A token that takes any letter as its colour shows only one in its `looks`, and a puzzle needs several. */
function inMoreColours(token: Token, texts: readonly string[]): string[] {
  const [first] = token.looks;
  const letters = spell([token], 'z') && spell([token], 'q') ? (first === 'r' ? 'bg' : 'bc') : '';
  const like = texts.filter((text) => text[0] === first);
  return [
    ...texts,
    ...[...letters].flatMap((letter) => like.flatMap((text) => spell([token], letter + text.slice(1)) ?? [])),
  ];
}

function brushesOf(sheet: Sheet, hasKey: boolean): Brush[] {
  const { keys, tokens } = sheet.ruleSet;
  const vocabulary = new Vocabulary(sheet);
  const isSmall = (text: string): boolean => !/\d\d/.test(text);
  const texts = tokens.flatMap((token) => inMoreColours(token, vocabulary.alphabet(token)).filter(isSmall));
  const clues = tokenBrushes(tokens, texts, (text) => {
    const [[token, clue]] = sheet.read(text);
    return token.draw?.(clue) ?? [{ shape: 'text', text }];
  });
  const hasHoles = keys.regions?.layout === 'grid' && keys.regions.tokens.some(({ solid }) => solid);
  return [
    ...clues,
    ...(keys.regions ? [BORDER, REGION] : keys.walls ? [BORDER] : []),
    ...(hasHoles ? [HOLES] : []),
    ...(clues.length > 0 ? [ERASER, OPEN_BRUSH] : []),
    ...(hasKey ? [LETTER, ROW, COLUMN] : []),
    LOCK_BRUSH,
  ];
}

export function editPencil(ruleSet: RuleSet, draft: Puzzle): Editor {
  const { keys, blocks } = draft;
  const grid = new Grid(draft.rows, draft.columns);
  const cleared = Object.entries(blocks).map(([name, rows]) => [
    name,
    mapped(rows, (text) => (text === OPEN_PLACE ? EMPTY : text)),
  ]);
  const closed = { ...draft, blocks: Object.fromEntries(cleared) };
  const textsOf = (name: string): string[] => blocks[name]?.flat() ?? grid.map(() => EMPTY);
  const cellAt = ([row, column]: Place): number => grid.at(row >> 1, column >> 1) ?? 0;
  const locked = new Set(keys.locked?.split(' '));
  const isLocked = (cell: number): boolean => locked.has(formatPoint(grid.point(cell)));

  function written(name: string, texts: readonly [number, string][]): Revision {
    const all = textsOf(name);
    for (const [cell, text] of texts) all[cell] = text;
    return {
      blocks: { [name]: name === 'letters' && all.every((text) => text === EMPTY) ? undefined : grid.toRows(all) },
    };
  }

  function stroke(gesture: Stroke): Revision {
    const { tool, places, isEnded } = gesture;
    const borders = new Borders(draft);
    if (tool === BORDER.name) {
      const path = pathOf(places, 'corners', grid);
      return path.length > 1 || isEnded
        ? borders.toggled(path.length > 1 ? sidesOf(path) : [nearestSide(places[0])])
        : {};
    }
    const cells = pathOf(places, 'cells', grid).map(cellAt);
    if (cells.length === 0) return {};
    const [first] = cells;
    const [row, column] = grid.point(first);
    const region = textsOf('regions')[first];
    if (tool === REGION.name)
      return cells.length > 1 || isEnded ? borders.renamed(cells, cells.length > 1 ? region : NEW_REGION) : {};
    if (tool === HOLES.name) return borders.renamed(cells, region === HOLE ? NEW_REGION : HOLE);
    if (tool === LOCK_BRUSH.name) return { keys: { locked: withWordToggled(keys.locked, formatPoint([row, column])) } };
    if (tool === ROW.name || tool === COLUMN.name)
      return { keys: { marked: withWordToggled(keys.marked, tool === ROW.name ? `r${row + 1}` : `c${column + 1}`) } };
    if (tool === LETTER.name) {
      const letters = textsOf('letters');
      const next = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].find((letter) => !letters.includes(letter));
      return written('letters', [[first, (letters[first] === EMPTY && next) || EMPTY]]);
    }
    const texts = textsOf('grid');
    return written(
      'grid',
      painted(gesture, cells, { tokens: ruleSet.tokens, blank: EMPTY, textAt: (cell) => texts[cell] }),
    );
  }

  return {
    picture: pictureOf(draft, closed),
    brushes: brushesOf(new Sheet(ruleSet, closed), draft.type.answerKey !== undefined),
    looks: ruleSet.tokens.map(({ looks }) => looks).join(', ') || undefined,
    size: formatSize(draft),
    apply(gesture) {
      if (gesture.kind === 'stroke') return stroke(gesture);
      if (gesture.kind === 'choose' || ruleSet.tokens.length === 0) return {};
      return written('grid', [[cellAt(gesture.at), spelt(ruleSet.tokens, gesture.text || EMPTY)]]);
    },
    resized: (size) => resized(draft, readSize(size)),
    cleared: () => ({
      keys: { marked: undefined, locked: undefined },
      blocks: {
        grid: blocks.grid && filled(draft, () => EMPTY),
        regions: blocks.regions && filled(draft, () => 'a'),
        letters: undefined,
        walls: undefined,
      },
    }),
    opened: () => ({
      blocks: {
        ...(ruleSet.keys.grid && {
          grid: grid.toRows(textsOf('grid').map((text) => (text === EMPTY ? OPEN_PLACE : text))),
        }),
        ...(blocks.regions && { regions: withRestOpen(grid, textsOf('regions'), isLocked) }),
      },
    }),
    placeOf: ({ row, column }) => cellPlace([row, column]),
  };
}
