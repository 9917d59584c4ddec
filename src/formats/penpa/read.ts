import { InputError } from '../../base/errors.ts';
import { formatPoint, type Grid } from '../../base/grid.ts';
import type { Span } from '../../base/text/lines.ts';
import { quote } from '../../base/words.ts';
import { type Borders, HOLE, toRegions, toWalls } from '../../codecs/borders.ts';
import type { Blocks } from '../../codecs/genre.ts';
import { SURFACE } from '../../codecs/penpa/cell.ts';
import type { Puzzle, PuzzleType } from '../../families/puzzle-type.ts';
import { EMPTY, readClue, type Token } from '../../rules/token.ts';
import { asPuzzle, type LinkOptions } from '../genres.ts';
import { freeText } from '../key-lines.ts';
import { ClueReader } from './clues.ts';
import { openPenpaLink } from './document.ts';
import { DrawnBoard } from './drawn-board.ts';
import { Ignored } from './ignored.ts';
import { isDark } from './look.ts';
import { isReadable, rulesText, type Settings, settingsIn } from './rules-text.ts';

function tokensOf({ keys }: PuzzleType, block: string): readonly Token[] {
  const key = keys[block];
  return key?.layout === 'grid' ? key.tokens : [];
}

function requireType(type: PuzzleType | undefined, settings: Settings, link: Span): PuzzleType {
  if (!type) {
    const hint = settings.type ? `; its rules say ${quote(settings.type)}` : '';
    throw new InputError(`a Penpa+ link is only a drawing; say what it is with --type${hint}`, link);
  }
  if (isReadable(type)) return type;
  throw new InputError(`only pencil puzzles can be read from Penpa+, and ${type.name} is a maze`, link);
}

function readSettings({ keys }: Settings, type: PuzzleType, grid: Grid, at: Span): Record<string, string> {
  const read = ([name, value]: readonly [string, string]): [string, string] => {
    const key = Object.hasOwn(type.keys, name) ? type.keys[name] : undefined;
    if (key?.layout !== 'value')
      throw new InputError(
        `the rules of this link set ${quote(`${name}: ${value}`)}, which ${type.name} does not take`,
        at,
      );
    try {
      return [name, key.write(key.read(value, grid))];
    } catch (error) {
      throw error instanceof InputError
        ? new InputError(`in the rules of this link, ${name}: ${error.message}`, at)
        : error;
    }
  };
  return Object.fromEntries(keys.map(read));
}

function readBlocks(board: DrawnBoard, type: PuzzleType, ignored: Ignored, at: Span): Blocks {
  const { grid } = board;
  const reader = new ClueReader(tokensOf(type, 'grid'));
  const takesHoles = tokensOf(type, 'regions').some((token) => token.solid && readClue(token, HOLE) !== undefined);
  const holes = board.cells.map((cell) => Number(takesHoles && (!cell || isDark(cell))));
  const letters = board.cells.map((cell) => /^[a-z]$/i.exec(cell?.small.NW ?? '')?.[0] ?? EMPTY);
  const readings = board.cells.map((drawn, index) => {
    const cell = drawn ?? { surface: SURFACE.black, small: {} };
    const { NW: _letter, ...small } = cell.small;
    const reading = reader.read({
      ...cell,
      small: letters[index] === EMPTY ? cell.small : small,
      surface: holes[index] ? undefined : cell.surface,
    });
    const point = grid.point(index);
    if (!drawn && !holes[index] && !reading.isBlock)
      throw new InputError(`the board has no cell at ${formatPoint(point)}, and ${type.name} has no holes`, at);
    if (reading.lacksArrow)
      throw new InputError(`the number at ${formatPoint(point)} has no arrow; give it one, or remove the number`, at);
    for (const kind of reading.ignored) ignored.add(kind, point);
    return reading;
  });
  const isDrawn: Borders = (cell, direction) => board.hasBorder(cell, direction);
  const { regions, walls }: Blocks = type.keys.regions
    ? toRegions(grid, isDrawn, holes).blocks
    : toWalls(grid, isDrawn);
  const names = regions?.flat() ?? [];
  grid.eachPair((cell, next, direction) => {
    if (readings[cell].isBlock || readings[next].isBlock || names[cell] !== names[next]) return;
    if (isDrawn(cell, direction) && !type.keys.walls) ignored.add('borders', grid.point(cell));
    if (board.isErased(cell, direction)) ignored.add('erased grid lines', grid.point(cell));
  });
  const tokens = readings.map(({ token }) => token);
  const isFilled = (texts: readonly string[]): boolean => texts.some((text) => text !== EMPTY);
  return {
    ...(regions && { regions }),
    ...((!regions || isFilled(tokens)) && { grid: grid.toRows(tokens) }),
    ...(walls && type.keys.walls && { walls }),
    ...(isFilled(letters) && { letters: grid.toRows(letters) }),
  };
}

/** Reads the drawing as the type that is named for it, and tells `warn` what that leaves unread. */
export function readPenpaLink(link: Span, { linkType, warn }: LinkOptions): Puzzle {
  const document = openPenpaLink(link);
  const { at, title, author, source, rules } = document;
  const settings = settingsIn(rules);
  const type = requireType(linkType, settings, link);
  const ignored = new Ignored();
  const board = new DrawnBoard(document, type, ignored);
  const keys = {
    ...freeText(Object.entries({ title, author, source })),
    ...readSettings(settings, type, board.grid, at),
  };
  const puzzle = asPuzzle(type, type, board.grid, keys, readBlocks(board, type, ignored, at), at);
  const marked = keys.marked?.split(' ') ?? [];
  if (board.pointers.some((line) => !marked.includes(line))) ignored.add('symbols outside the board');
  for (const extra of document.extras) ignored.add(extra);
  if (String(ignored)) warn?.(`read as ${type.name}, this Penpa+ link has more, which is ignored: ${ignored}`);
  if (rules.trim() === '' || rules === rulesText(puzzle, type.picture(puzzle))) return puzzle;
  const stated = settings.type && settings.type !== type.name ? `, which are those of ${quote(settings.type)},` : '';
  warn?.(`the rules in this Penpa+ link${stated} are kept as notes:, and those of ${type.name} apply`);
  return { ...puzzle, keys: { ...keys, ...freeText([['notes', rules]]) } };
}
