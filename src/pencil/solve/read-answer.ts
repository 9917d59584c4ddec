import { InputError } from '../../base/errors.ts';
import type { Size } from '../../base/grid.ts';
import { GridBlock } from '../../base/text/grid-block.ts';
import { readLattice } from '../../base/text/lattice-block.ts';
import { isComment, linesOf, type Span } from '../../base/text/lines.ts';
import { isBlank, type RowOptions } from '../../base/text/rows.ts';
import { listed, plain, quote } from '../../base/words.ts';
import { readJsonAnswer } from '../../core/json-answer.ts';
import { EMPTY, spell } from '../../core/token.ts';
import type { Place } from '../../picture/picture.ts';
import { type Drawing, findDrawing } from '../../picture/terminal-reader.ts';
import type { Board } from '../core/board.ts';
import { blankOf, type Layer, type Written } from '../core/layer.ts';
import { CELLS, leadsOff } from '../core/places.ts';
import type { RuleSet } from '../core/rule-set.ts';
import { readSolution, type WrittenAnswer, writtenAnswer } from '../core/solution.ts';
import type { Value } from '../core/value.ts';

const LIMITS: RowOptions = { limit: 1000, tooMany: 'the answer is larger than the board' };
/** A line such as `grid:`, as in a puzzle file. */
const HEADER = /^\s*[a-z]+:[\s,;]*$/i;

type Part = readonly [Layer, Written];

function readDrawing(drawing: Drawing, board: Board, { shown }: RuleSet): Part[] {
  return shown.map((layer) => {
    const { places, text } = layer;
    const values = Array.from({ length: places.count(board) }, (_, index) => {
      const settled = layer.settled(board, index);
      // The drawing has no such place, or shows there what belongs to the board.
      const isFixed =
        places.site === 'side' && (leadsOff(places, index, board) || (settled ?? layer.blank) !== layer.blank);
      if (isFixed) return settled;
      return text.readDrawn(drawing.text(places.at(index, board))) ?? settled ?? layer.blankOn?.(board);
    });
    return [layer, { values }];
  });
}

const LONGEST_CELL = 16;

/** The ways to read a text as marks of different layers, one after another: `#*` is a star on a shaded cell. */
function readingsOf(text: string, layers: readonly Layer[]): Map<Layer, Value>[] {
  if (text === '') return [new Map()];
  if (text.length > LONGEST_CELL) return [];
  return layers.flatMap((layer) =>
    Array.from(text, (_, index) => index + 1).flatMap((length) => {
      const value = layer.text.read(text.slice(0, length));
      const others = layers.filter((other) => other !== layer);
      return value === undefined ? [] : readingsOf(text.slice(length), others).map((rest) => rest.set(layer, value));
    }),
  );
}

/** What a cell of a typed answer says of each layer. Undefined if it is no such text. */
function marksIn(span: Span, layers: readonly Layer[]): Map<Layer, Value> | undefined {
  const [first, ...others] = readingsOf(span.text, layers);
  const rival = others.find((other) => layers.some((layer) => other.get(layer) !== first.get(layer)));
  if (!rival) return first;
  const names = layers.filter((layer) => rival.get(layer) !== first.get(layer)).map(({ name }) => name);
  throw new InputError(
    `${quote(span.text)} could be ${listed(names, 'or')}; use JSON, or a drawing as check prints it`,
    span,
  );
}

/** The marks in the cells of a typed answer, where a cell may also show its clue. */
function readCells(cells: readonly Span[], board: Board, ruleSet: RuleSet, alsoAllowed = ''): Part[] {
  const layers = ruleSet.shown.filter(({ places }) => places.site === 'cell');
  const isWall = (cell: number): boolean => board.isSolid(cell) && plain(cells[cell].text) === '#';
  const marks = cells.map((span, cell) => (isWall(cell) ? undefined : marksIn(span, layers)));
  const isUnderstood = ({ text }: Span, cell: number): boolean => {
    const isClue = (spell(board.slots.tokensAt(cell), text || EMPTY) ?? plain(text)) === board.textAt(cell);
    if (text === '' || text === EMPTY || isClue || isWall(cell)) return true;
    return (text.length === 1 && alsoAllowed.includes(text)) || marks[cell] !== undefined;
  };
  const stray = cells.find((span, cell) => !isUnderstood(span, cell));
  if (stray) {
    const allowed = listed(
      [...layers.flatMap(({ text }) => text.looks), ...alsoAllowed, EMPTY, "the cell's clue"],
      'or',
    );
    const together = layers.length > 1 ? ', with no space between two marks of one cell' : '';
    throw new InputError(`${quote(stray.text)} is no part of an answer; write ${allowed}${together}`, stray);
  }
  return layers.map((layer) => {
    const values = marks.map((typed, cell) => typed?.get(layer) ?? layer.settled(board, cell) ?? blankOf(layer, board));
    return [layer, { values }];
  });
}

/** Brings lines that are drawn with long dashes, such as +---+, down to one character between two points. */
function narrowed(lines: readonly Span[], points: Size): readonly Span[] {
  const filled = lines.filter((line) => !isBlank(line)).slice(0, LIMITS.limit);
  const indentation = Math.min(...filled.map(({ text }) => text.search(/\S/)));
  const pitch = (Math.max(...filled.map(({ text }) => text.trimEnd().length)) - indentation - 1) / (points.columns - 1);
  if (!Number.isInteger(pitch) || !filled.some(({ text }) => /--/.test(text))) return lines;
  return lines.map((line) => {
    let text = '';
    for (let start = indentation; start < line.text.length; start += pitch) {
      text += line.text[start] + (line.text.slice(start + 1, start + pitch).trim()[0] ?? ' ');
    }
    return { ...line, text };
  });
}

/** Lines typed as a lattice: the points that they join, with a character between each two. */
function readLatticeAnswer(lines: readonly Span[], board: Board, ruleSet: RuleSet, layer: Layer): Part[] {
  const { places, text: form } = layer;
  // A lattice of cells leaves out the rim.
  const rim = places.points === 'cells' ? 1 : 0;
  const points = { rows: board.rows + 1 - rim, columns: board.columns + 1 - rim };
  const size = { rows: 2 * points.rows - 1, columns: 2 * points.columns - 1 };
  const isLine = (text: string): boolean => form.read(text) !== undefined;
  // A line that has to go straight on is typed without a break.
  const isDrawnThrough = layer.span !== undefined;
  const fits = (text: string, row: number, column: number): boolean => {
    if (text === EMPTY) return true;
    if ((row + column) % 2 === 1) return isLine(text) || text === 'x';
    if (isLine(text)) return isDrawnThrough && row % 2 === 0;
    return row % 2 === 0 || rim === 0;
  };
  const rows = readLattice({ ...lines[0], text: 'the answer' }, narrowed(lines, points), { ...LIMITS, size, fits });
  const misfit = `a drawn answer is ${size.rows} rows of ${size.columns}: a character for each point, and ${listed(form.looks, 'or')} between points`;
  if (rows.length !== size.rows || rows.some((row) => row.length !== size.columns)) {
    const first = lines.find((line) => !isBlank(line));
    throw new InputError(misfit, first);
  }
  const [stray] = rows.flatMap((tokens, row) => tokens.filter(({ text }, column) => text && !fits(text, row, column)));
  if (stray) throw new InputError(`${quote(stray.text)} is out of place; ${misfit}`, stray);

  const spanAt = ([row, column]: Place): Span | undefined => rows[row - rim]?.[column - rim];
  const values = Array.from({ length: places.count(board) }, (_, index) => {
    const typed = form.read(spanAt(places.at(index, board))?.text ?? '');
    return typed ?? layer.settled(board, index) ?? layer.blank;
  });
  const cells = board
    .map((cell) => spanAt(CELLS.at(cell, board)) as Span)
    .map((span) => (isDrawnThrough && isLine(span.text) ? { ...span, text: '' } : span));
  // What follows from the lines may be left out.
  const isWritten = ([other, written]: Part): boolean =>
    !ruleSet.deriverOf(other) || written.values.some((value) => value !== other.blank);
  return [[layer, { values }], ...readCells(cells, board, ruleSet, 'o+').filter(isWritten)];
}

function readTyped(lines: readonly Span[], first: Span, board: Board, ruleSet: RuleSet): Part[] {
  const sideLayer = ruleSet.shown.find(({ places }) => places.site === 'side');
  if (!sideLayer) {
    const block = new GridBlock({ ...first, text: 'the answer' }, lines, LIMITS);
    return readCells(block.fitted(board, 'the board', false).flat(), board, ruleSet);
  }
  const whole = sideLayer.text.readWhole?.(lines, board);
  if (!whole) return readLatticeAnswer(lines, board, ruleSet, sideLayer);
  const missing = ruleSet.shown.find((layer) => layer !== sideLayer && !ruleSet.deriverOf(layer));
  if (!missing) return [[sideLayer, whole]];
  const problem = `this gives only the ${sideLayer.name}, and this type also needs "${missing.name}"; use JSON or a drawn grid`;
  throw new InputError(problem, first);
}

/** Reads an answer in any of its forms: JSON, a route, a typed grid or lattice, or the drawing that `check` prints. */
export function readAnswer(text: string, board: Board, ruleSet: RuleSet): WrittenAnswer {
  const fields = readJsonAnswer(text, ruleSet.shown[0].json.fields[0]);
  if (fields) return readSolution(ruleSet, fields, board);
  const lines = [...linesOf(text)].filter((line) => !isComment(line) && !HEADER.test(line.text));
  const first = lines.find((line) => !isBlank(line));
  if (!first) throw new InputError('the answer is empty');
  const onSides = ruleSet.shown.filter(({ places }) => places.site === 'side').map(({ name }) => `"${name}"`);
  if (onSides.length > 1) throw new InputError(`a drawn answer cannot tell ${listed(onSides)} apart; use JSON`, first);
  const texts = lines.map((line) => line.text);
  const drawing = findDrawing(texts, board);
  return writtenAnswer(drawing ? readDrawing(drawing, board, ruleSet) : readTyped(lines, first, board, ruleSet));
}
