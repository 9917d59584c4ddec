import { formatPoint, formatSize, Grid, type Point } from '../../base/grid.ts';
import type { Turn } from '../../base/turn.ts';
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
  unlessEmpty,
  withWordToggled,
} from '../../core/play/editor.ts';
import type { Stroke, Typing } from '../../core/play/game.ts';
import { pathOf } from '../../core/play/strokes.ts';
import type { Puzzle } from '../../core/puzzle-type.ts';
import { EMPTY, OPEN_PLACE, readClue, type Token } from '../../core/token.ts';
import { cellPlace, type Figure, type Mark, type Picture, type Place } from '../../picture/picture.ts';
import { HOLE } from '../core/board.ts';
import { ClueSheet } from '../core/clue-sheet.ts';
import { CELLS } from '../core/places.ts';
import type { RuleSet } from '../core/rule-set.ts';
import { faultsAlone } from './faults-alone.ts';
import { type GroupEditor, Groups, withRows } from './group-editor.ts';
import { Lines } from './line-editor.ts';
import { moved } from './moving.ts';
import { Pairs } from './pair-editor.ts';
import { paletteTexts } from './palette.ts';
import { regionBrushes, strokeOnRegions } from './region-brushes.ts';
import { resized } from './resizing.ts';
import { slotsAlong } from './slots-along.ts';
import { type ClueChange, twinClues, withTwinGroups } from './twins.ts';

const LETTER = brush('Key letter', 'Click a cell for the next letter of the answer key.');
const ROW = brush('Key row', 'Click a cell to mark its row for the answer key.');
const COLUMN = brush('Key column', 'Click a cell to mark its column for the answer key.');
const CELL_BRUSHES = [LETTER, ROW, COLUMN, LOCK_BRUSH];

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
  const openRegions = (draft.blocks.regions?.flat() ?? []).flatMap((name, cell) =>
    name === OPEN_PLACE ? openMark(CELLS.at(cell, draft)) : [],
  );
  const locked = (draft.keys.locked?.match(/\d+c\d+/g) ?? []).map(
    (name): Mark => ({ shape: 'dot', at: cellPlace(name.split('c').map((digits) => Number(digits) - 1) as Point) }),
  );
  return { ...picture, marks: [...open, ...openRegions, ...picture.marks, ...locked] };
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
  const tokens = sheet.ruleSet.tokens.filter((token) => !isOnGroups(token));
  const texts = paletteTexts(sheet, tokens);
  const figuresOf = (text: string): readonly Figure[] => {
    const token = tokens.find((candidate) => readClue(candidate, text) !== undefined) as Token;
    return token.draw?.(readClue(token, text)) ?? [{ shape: 'text', text }];
  };
  const onClues = (clueBrush: Brush): Brush => ({ ...clueBrush, ...cursorOnClues(sheet.ruleSet) });
  const clues = tokenBrushes(tokens, texts, figuresOf).map(onClues);
  return [
    ...clues,
    ...groups.map((own) => own.brush),
    ...regionBrushes(sheet.ruleSet, clues.length > 0),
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

  const brushes = brushesOf(sheet, groups, draft.type.answerKey !== undefined);
  const hasClues = brushes.some(({ name }) => name === ERASER.name);

  function withClues(texts: readonly ClueChange[]): Revision {
    const all = [...clues];
    for (const [slot, text] of texts) all[slot] = text;
    const changed = new Set(texts.map(([slot]) => slots.blockOf(slot)));
    return {
      blocks: Object.fromEntries(Object.entries(slots.write(all)).filter(([name]) => changed.has(name))),
    };
  }

  function withTwinsOfGroups(revision: Revision, twins: readonly Turn[]): Revision {
    const [[name, rows = []] = []] = Object.entries(revision.blocks ?? {});
    if (!name || twins.length === 0) return revision;
    const [token] = ruleSet.tokensByBlock.get(name) as Token[];
    return withRows(name, withTwinGroups(token, blocks[name] ?? [], rows, twins, grid));
  }

  function paintClues(gesture: Stroke, twins: readonly Turn[]): Revision {
    const { tool, places, isSecondary } = gesture;
    const text = tool.startsWith(TOKEN_BRUSH) && !isSecondary ? tool.slice(TOKEN_BRUSH.length) : undefined;
    const along = slotsAlong(slots, places, text);
    const tokens = slots.tokensAt(along[0] ?? 0);
    const alike = along.filter((slot) => slots.tokensAt(slot)[0] === tokens[0]);
    const changes = painted(gesture, alike, { tokens, blank: EMPTY, textAt: (slot) => clues[slot] });
    return withClues([...changes, ...twinClues(sheet, clues, changes, twins)]);
  }

  function typeClue(typing: Typing, twins: readonly Turn[]): Revision {
    const [slot] = slotsAlong(slots, [typing.at], typing.text);
    const own = groupsOf(typing.tool) ?? (slot === undefined ? groups[0] : undefined);
    if (own) return withTwinsOfGroups(own.typed(typing), twins);
    if (slot === undefined) return {};
    const changes: ClueChange[] = [[slot, spelt(slots.tokensAt(slot), typing.text || EMPTY)]];
    return withClues([...changes, ...twinClues(sheet, clues, changes, twins, typing.text.length > 1)]);
  }

  function written(name: string, texts: readonly [number, string][]): Revision {
    const all = textsOf(name);
    for (const [cell, text] of texts) all[cell] = text;
    return {
      blocks: { [name]: name === 'letters' && all.every((text) => text === EMPTY) ? undefined : grid.toRows(all) },
    };
  }

  function stroke(gesture: Stroke, twins: readonly Turn[]): Revision {
    const { tool, places } = gesture;
    const own = groupsOf(tool);
    if (own) return withTwinsOfGroups(own.stroked(gesture, grid), twins);
    if (regionBrushes(ruleSet, hasClues).some(({ name }) => name === tool))
      return strokeOnRegions(ruleSet, draft, gesture, twins);
    if (!CELL_BRUSHES.some(({ name }) => name === tool)) return paintClues(gesture, twins);
    const [first] = pathOf(places, 'cells', grid).map(cellAt);
    if (first === undefined) return {};
    const [row, column] = grid.point(first);
    if (tool === LOCK_BRUSH.name) return { keys: { locked: withWordToggled(keys.locked, formatPoint([row, column])) } };
    if (tool === ROW.name || tool === COLUMN.name)
      return { keys: { marked: withWordToggled(keys.marked, tool === ROW.name ? `r${row + 1}` : `c${column + 1}`) } };
    const letters = textsOf('letters');
    const next = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].find((letter) => !letters.includes(letter));
    return written('letters', [[first, (letters[first] === EMPTY && next) || EMPTY]]);
  }

  return {
    picture: pictureOf(draft, sheet, draw(closed)),
    brushes,
    looks:
      [...new Set(ruleSet.tokens.flatMap(({ looks, group }) => (group && group.shape !== 'cage' ? [] : looks)))].join(
        ', ',
      ) || undefined,
    typedOn: cursorOnClues(ruleSet),
    size: formatSize(draft),
    drawsTwins: true,
    apply(gesture, twins = []) {
      if (gesture.kind === 'stroke') return stroke(gesture, twins);
      return gesture.kind === 'type' ? typeClue(gesture, twins) : {};
    },
    moved: (motion) => moved(ruleSet, draft, motion),
    faultsAlone: (typing) => (groupsOf(typing.tool) ? 0 : faultsAlone(sheet, typing)),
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
