import { formatPoint, formatSize, Grid, type Point, parsePoint, type Size } from '../../base/grid.ts';
import { blankBlock } from '../../core/keys.ts';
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
  TOKEN_BRUSH,
  tokenBrushes,
  withWordToggled,
} from '../../core/play/editor.ts';
import type { Stroke, Typing } from '../../core/play/game.ts';
import { nearestSide, pathOf, sidesOf } from '../../core/play/strokes.ts';
import type { Puzzle } from '../../core/puzzle-type.ts';
import { EMPTY, OPEN_PLACE, readClue, type Token } from '../../core/token.ts';
import { cellPlace, type Figure, type Mark, type Picture, type Place } from '../../picture/picture.ts';
import { HOLE } from '../core/board.ts';
import { ClueForms } from '../core/clue-forms.ts';
import { ClueSheet } from '../core/clue-sheet.ts';
import { CELLS } from '../core/places.ts';
import type { RuleSet } from '../core/rule-set.ts';
import { type GroupEditor, Groups } from './group-editor.ts';
import { Lines } from './line-editor.ts';
import { Pairs } from './pair-editor.ts';
import { Borders, NEW_REGION } from './region-editor.ts';
import { slotsAlong } from './slots-along.ts';

const BORDER = brush('Border', 'Drag along the lines to draw borders, or to erase them.', 'corners');
const REGION = brush('Region', 'Drag from a cell to spread its region. Click a cell to begin a new region there.');
const HOLES = brush('Hole', 'Click or drag to make holes, or to fill them.');
const LETTER = brush('Key letter', 'Click a cell for the next letter of the answer key.');
const ROW = brush('Key row', 'Click a cell to mark its row for the answer key.');
const COLUMN = brush('Key column', 'Click a cell to mark its column for the answer key.');
const CELL_BRUSHES = [REGION, HOLES, LETTER, ROW, COLUMN, LOCK_BRUSH];

const unlessEmpty = (rows: Rows): Rows | undefined => (rows.length > 0 ? rows : undefined);

function resized({ tokensByBlock, keys: layouts }: RuleSet, { blocks, keys }: Puzzle, size: Size): Revision {
  const fits = (word: string): boolean =>
    Number(/r(\d+)/.exec(word)?.[1] ?? 0) <= size.rows && Number(/c(\d+)/.exec(word)?.[1] ?? 0) <= size.columns;
  const padded = (rows: Rows | undefined, blockSize: Size): Rows | undefined =>
    rows && filled(blockSize, (row, column) => rows[row]?.[column] ?? EMPTY);
  const { letters, regions, walls } = blocks;
  const fitted = (name: string): Rows | undefined => {
    const rows = blocks[name];
    if (!rows) return undefined;
    const empty = blankBlock(layouts[name], size);
    // A group stays only if all its cells do.
    if (empty.length === 0) return unlessEmpty(rows.filter((words) => words.filter(parsePoint).every(fits)));
    return mapped(empty, (text, row, column) => rows[row]?.[column] ?? text);
  };
  const stretched = (rows: Rows, row: number, column: number): string =>
    rows[Math.min(row, rows.length - 1)][Math.min(column, rows[0].length - 1)];
  return {
    keys: Object.fromEntries(
      ['marked', 'locked'].map((name) => [name, keys[name]?.split(' ').filter(fits).join(' ') || undefined]),
    ),
    blocks: {
      ...Object.fromEntries([...tokensByBlock.keys()].map((name) => [name, fitted(name)])),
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

function pictureOf(draft: Puzzle, { slots }: ClueSheet, picture: Picture): Picture {
  const open = slots.read(draft.blocks).flatMap((text, slot): Mark[] => {
    if (text !== OPEN_PLACE && text !== EMPTY) return [];
    const { place: at, group, isUnlisted } = slots.get(slot);
    // A group without a clue is no part of the puzzle, but its setter has to see it.
    if (isUnlisted) return [];
    if (group && slots.tokensAt(slot)[0].group?.shape !== 'pair')
      return [{ shape: 'cage', cells: group.map((cell) => CELLS.at(cell, draft)), text, at }];
    return text === OPEN_PLACE ? [openMark(at)] : [];
  });
  const locked = (draft.keys.locked?.match(/\d+c\d+/g) ?? []).map(
    (name): Mark => ({ shape: 'dot', at: cellPlace(name.split('c').map((digits) => Number(digits) - 1) as Point) }),
  );
  return { ...picture, marks: [...open, ...picture.marks, ...locked] };
}

const isOnGroups = ({ site }: Token): boolean => site === 'cells';

function groupEditor(block: string, tokens: readonly Token[], rows: Rows | undefined): GroupEditor {
  const shape = tokens[0].group?.shape;
  if (shape === 'line') return new Lines(block, tokens[0], rows);
  return shape === 'pair' ? new Pairs(block, tokens, rows) : new Groups(block, tokens, rows);
}

/** The cursor keeps to the corners if all clues do. Otherwise it goes over the cells, to reach the other places. */
function cursorOnClues({ tokensByBlock }: RuleSet): Required<Editor>['typedOn'] {
  const blocks = [...tokensByBlock].flatMap(([name, tokens]) => (tokens.length > 0 && !tokens[0].group ? name : []));
  return String(blocks) === 'corners' ? { cursor: 'corners' } : { cursor: 'cells', alsoOn: blocks };
}

function brushesOf(sheet: ClueSheet, groups: readonly GroupEditor[], hasKey: boolean): Brush[] {
  const { keys } = sheet.ruleSet;
  const tokens = sheet.ruleSet.tokens.filter((token) => !isOnGroups(token));
  const forms = new ClueForms(sheet);
  const isSmall = (text: string): boolean => !/\d\d/.test(text);
  const texts = tokens.flatMap((token) => forms.alphabet(token).filter(isSmall));
  const figuresOf = (text: string): readonly Figure[] => {
    const token = tokens.find((candidate) => readClue(candidate, text) !== undefined) as Token;
    return token.draw?.(readClue(token, text)) ?? [{ shape: 'text', text }];
  };
  const onClues = (clueBrush: Brush): Brush => ({ ...clueBrush, ...cursorOnClues(sheet.ruleSet) });
  const clues = tokenBrushes(tokens, texts, figuresOf).map(onClues);
  const hasHoles = keys.regions?.layout === 'grid' && keys.regions.tokens.some(({ solid }) => solid);
  const wallBrushes = keys.walls ? [BORDER] : [];
  return [
    ...clues,
    ...groups.map((own) => own.brush),
    ...(keys.regions ? [BORDER, REGION] : wallBrushes),
    ...(hasHoles ? [HOLES] : []),
    ...(clues.length > 0 ? [ERASER, OPEN_BRUSH].map(onClues) : []),
    ...(hasKey ? [LETTER, ROW, COLUMN] : []),
    LOCK_BRUSH,
  ];
}

export function editPencil(ruleSet: RuleSet, draft: Puzzle, draw: (puzzle: Puzzle) => Picture): Editor {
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

  const sheet = new ClueSheet(ruleSet, closed);
  const { slots } = sheet;
  const clues = slots.read(blocks);
  const usable = slots.all().filter((slot) => slots.tokensAt(slot).length > 0 && !slots.get(slot).isUnlisted);
  const clueBlocks = [...ruleSet.tokensByBlock.keys()];
  const groups = [...ruleSet.tokensByBlock].flatMap(([name, tokens]) =>
    tokens.some(isOnGroups) ? groupEditor(name, tokens, blocks[name]) : [],
  );
  const groupsOf = (tool: string | undefined): GroupEditor | undefined => groups.find((own) => own.brush.name === tool);

  function withClues(texts: readonly [slot: number, text: string][]): Revision {
    const all = [...clues];
    for (const [slot, text] of texts) all[slot] = text;
    const changed = new Set(texts.map(([slot]) => slots.blockOf(slot)));
    return {
      blocks: Object.fromEntries(Object.entries(slots.write(all)).filter(([name]) => changed.has(name))),
    };
  }

  function paintClues(gesture: Stroke): Revision {
    const { tool, places, isSecondary } = gesture;
    const text = tool.startsWith(TOKEN_BRUSH) && !isSecondary ? tool.slice(TOKEN_BRUSH.length) : undefined;
    const along = slotsAlong(slots, places, text);
    const tokens = slots.tokensAt(along[0] ?? 0);
    const alike = along.filter((slot) => slots.tokensAt(slot)[0] === tokens[0]);
    return withClues(painted(gesture, alike, { tokens, blank: EMPTY, textAt: (slot) => clues[slot] }));
  }

  function typeClue(typing: Typing): Revision {
    const [slot] = slotsAlong(slots, [typing.at], typing.text);
    const own = groupsOf(typing.tool) ?? (slot === undefined ? groups[0] : undefined);
    if (own) return own.typed(typing);
    return slot === undefined ? {} : withClues([[slot, spelt(slots.tokensAt(slot), typing.text || EMPTY)]]);
  }

  function written(name: string, texts: readonly [number, string][]): Revision {
    const all = textsOf(name);
    for (const [cell, text] of texts) all[cell] = text;
    return {
      blocks: { [name]: name === 'letters' && all.every((text) => text === EMPTY) ? undefined : grid.toRows(all) },
    };
  }

  function stroke(gesture: Stroke): Revision {
    const { tool, places, isEnded } = gesture;
    // To draw on the usual boxes is to give the puzzle regions of its own.
    const names = blocks.regions?.flat() ?? ruleSet.usualRegions(grid) ?? grid.map(() => 'a');
    const borders = new Borders(
      ruleSet.keys.regions ? { ...draft, blocks: { ...blocks, regions: grid.toRows(names) } } : draft,
    );
    if (tool === BORDER.name) {
      const path = pathOf(places, 'corners', grid);
      return path.length > 1 || isEnded
        ? borders.toggled(path.length > 1 ? sidesOf(path) : [nearestSide(places[0])])
        : {};
    }
    if (!CELL_BRUSHES.some(({ name }) => name === tool)) return paintClues(gesture);
    const cells = pathOf(places, 'cells', grid).map(cellAt);
    if (cells.length === 0) return {};
    const [first] = cells;
    const [row, column] = grid.point(first);
    const region = names[first];
    if (tool === REGION.name)
      return cells.length > 1 || isEnded ? borders.renamed(cells, cells.length > 1 ? region : NEW_REGION) : {};
    if (tool === HOLES.name) return borders.renamed(cells, region === HOLE ? NEW_REGION : HOLE);
    if (tool === LOCK_BRUSH.name) return { keys: { locked: withWordToggled(keys.locked, formatPoint([row, column])) } };
    if (tool === ROW.name || tool === COLUMN.name)
      return { keys: { marked: withWordToggled(keys.marked, tool === ROW.name ? `r${row + 1}` : `c${column + 1}`) } };
    const letters = textsOf('letters');
    const next = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].find((letter) => !letters.includes(letter));
    return written('letters', [[first, (letters[first] === EMPTY && next) || EMPTY]]);
  }

  return {
    picture: pictureOf(draft, sheet, draw(closed)),
    brushes: brushesOf(sheet, groups, draft.type.answerKey !== undefined),
    looks:
      [...new Set(ruleSet.tokens.flatMap(({ looks, group }) => (group && group.shape !== 'cage' ? [] : looks)))].join(
        ', ',
      ) || undefined,
    typedOn: cursorOnClues(ruleSet),
    size: formatSize(draft),
    apply(gesture) {
      if (gesture.kind === 'stroke') return groupsOf(gesture.tool)?.stroked(gesture, grid) ?? stroke(gesture);
      return gesture.kind === 'type' ? typeClue(gesture) : {};
    },
    resized: (size) => resized(ruleSet, draft, readSize(size)),
    cleared: () => ({
      keys: { marked: undefined, locked: undefined },
      blocks: {
        ...Object.fromEntries(clueBlocks.map((name) => [name, blocks[name] && unlessEmpty(slots.blank(name))])),
        regions: blocks.regions && filled(draft, () => 'a'),
        letters: undefined,
        walls: undefined,
      },
    }),
    opened: () => ({
      blocks: {
        ...withClues(usable.map((slot) => [slot, clues[slot] === EMPTY ? OPEN_PLACE : clues[slot]])).blocks,
        ...(blocks.regions && { regions: withRestOpen(grid, textsOf('regions'), isLocked) }),
      },
    }),
    placeOf({ block, row, column }) {
      const others = slots
        .all()
        .slice(grid.size)
        .map((slot) => slots.get(slot));
      const found = others.find((slot) => slot.block === block && slot.row === row && slot.column === column);
      return found?.place ?? cellPlace([row, column]);
    },
  };
}
