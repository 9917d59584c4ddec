import { InputError } from '../../base/errors.ts';
import { formatPoint, type Grid, parsePoint, RIGHT } from '../../base/grid.ts';
import { GridBlock } from '../../base/text/grid-block.ts';
import { readLattice } from '../../base/text/lattice-block.ts';
import { isComment, linesOf, type Span, slice } from '../../base/text/lines.ts';
import { isBlank, type RowOptions } from '../../base/text/rows.ts';
import { listed, plain, quote } from '../../base/words.ts';
import { readJsonAnswer } from '../../core/json-answer.ts';
import { EMPTY, spell } from '../../core/token.ts';
import { BULB, SHADE } from '../../picture/glyphs.ts';
import { cellPlace } from '../../picture/picture.ts';
import { type Drawing, findDrawing } from '../../picture/terminal-reader.ts';
import { DrawnLoop } from '../core/answer.ts';
import type { Board } from '../core/board.ts';
import type { RuleSet } from '../core/rule-set.ts';
import { type Entry, fromRoute, fromSolution, MARKS, requireShortLoop } from '../core/solution.ts';

const LIMITS: RowOptions = { limit: 1000, tooMany: 'the answer is larger than the board' };
/** A line such as `grid:`, as in a puzzle file. */
const HEADER = /^\s*[a-z]+:[\s,;]*$/i;
const GLYPHS = { shaded: SHADE, bulbs: BULB } as const;

function readRoute(lines: readonly Span[], board: Board, points: Grid): Entry {
  const route: number[] = [];
  for (const line of lines) {
    for (const { index, 0: word } of line.text.matchAll(/[^\s,;>→–—−-]+/g)) {
      const point = points.at(...(parsePoint(plain(word)) ?? [-1, -1]));
      const last = points.point(points.size - 1);
      if (point === undefined)
        throw new InputError(`${quote(word)} should be a point from r1c1 to ${formatPoint(last)}`, slice(line, index));
      requireShortLoop(route.push(point), points, slice(line, index));
    }
  }
  return fromRoute(route, board, points);
}

function readDrawing(drawing: Drawing, board: Board, ruleSet: RuleSet): Entry {
  const answer: Entry['answer'] = {};
  const texts = board.map((cell) => drawing.text(cellPlace(board.point(cell))));
  for (const layer of ruleSet.shown) {
    if (layer === 'loop') {
      const points = board.loopPoints(ruleSet.loopOn);
      const shift = Number(points === board);
      answer.loop = new DrawnLoop(board, points, (point, direction) => {
        const [row, column] = [2 * points.row(point) + shift, 2 * points.column(point) + shift];
        return drawing.hasStroke(direction === RIGHT ? [row, column + 1] : [row + 1, column]);
      });
    } else if (layer === 'numbers') answer.numbers = texts.map((text) => Number(/\d+/.exec(text)?.[0]) || undefined);
    else answer[layer] = texts.map((text) => text.includes(GLYPHS[layer]));
  }
  return { answer, slips: [] };
}

/** The marks in the cells of a typed answer, where a cell may also show its clue. */
function readCells(cells: readonly Span[], board: Board, ruleSet: RuleSet, alsoAllowed = ''): Entry['answer'] {
  const layers = ruleSet.shown.filter((layer) => layer !== 'loop');
  const answer: Entry['answer'] = {};
  const isRead = cells.map(({ text }, cell) => {
    const isClue = (spell(ruleSet.tokens, text || EMPTY) ?? plain(text)) === board.text('grid', cell);
    return text === '' || text === EMPTY || isClue || (text.length === 1 && alsoAllowed.includes(text));
  });
  for (const layer of layers) {
    if (layer === 'numbers') {
      const givens = new Map(board.givens().map(({ cell, clue }) => [cell, clue]));
      answer.numbers = cells.map(({ text }, cell) => {
        const digits = /^\(?(\d{1,9})\)?$/.exec(plain(text));
        isRead[cell] ||= digits !== null;
        return digits ? Number(digits[1]) : givens.get(cell);
      });
    } else {
      answer[layer] = cells.map(({ text }, cell) => {
        const isMark = plain(text) === MARKS[layer] || text === GLYPHS[layer];
        isRead[cell] ||= isMark;
        return isMark && !(board.isSolid(cell) && layer === 'shaded');
      });
    }
  }
  const unread = cells.find((_, cell) => !isRead[cell] && !(board.isSolid(cell) && plain(cells[cell].text) === '#'));
  if (!unread) return answer;
  const marks = layers.map((layer) => (layer === 'numbers' ? 'a number' : MARKS[layer]));
  const allowed = listed([...marks, ...alsoAllowed, EMPTY, "the cell's clue"], 'or');
  throw new InputError(`${quote(unread.text)} is no part of an answer; write ${allowed}`, unread);
}

/** Brings a loop that is drawn with long dashes, such as +---+, down to one character between two points. */
function narrowed(lines: readonly Span[], points: Grid): readonly Span[] {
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

/** A loop typed as a lattice: its points, with - and | between them. */
function readTypedLoop(lines: readonly Span[], board: Board, ruleSet: RuleSet): Entry {
  const points = board.loopPoints(ruleSet.loopOn);
  const isStep = (text: string): boolean => /^[-|─│]$/.test(plain(text));
  const fits = (text: string, row: number, column: number): boolean =>
    text === EMPTY ||
    ((row + column) % 2 === 1 ? isStep(text) || text === 'x' : !isStep(text) && (row % 2 === 0 || points !== board));
  const places = { rows: 2 * points.rows - 1, columns: 2 * points.columns - 1 };
  const rows = readLattice({ ...lines[0], text: 'the answer' }, narrowed(lines, points), {
    ...LIMITS,
    size: places,
    fits,
  });
  const size = `${places.rows} rows of ${places.columns}`;
  const misfit = `a drawn loop is ${size}: a character for each point, and - or | between points`;
  if (rows.length !== places.rows || rows.some((row) => row.length !== places.columns)) {
    throw new InputError(
      misfit,
      lines.find((line) => !isBlank(line)),
    );
  }
  const stray = rows.flatMap((tokens, row) => tokens.filter(({ text }, column) => text && !fits(text, row, column)))[0];
  if (stray) throw new InputError(`${quote(stray.text)} is out of place; ${misfit}`, stray);
  const shift = Number(points !== board);
  const cells = board.map((cell) => rows[2 * board.row(cell) + shift][2 * board.column(cell) + shift]);
  const answer = readCells(cells, board, ruleSet, 'o+');
  for (const { derives } of ruleSet.rules)
    if (derives && !answer[derives.layer]?.includes(true)) answer[derives.layer] = undefined;
  answer.loop = new DrawnLoop(board, points, (point, direction) => {
    const [row, column] = [2 * points.row(point), 2 * points.column(point)];
    return isStep((direction === RIGHT ? rows[row][column + 1] : rows[row + 1][column]).text);
  });
  return { answer, slips: [] };
}

/** Reads an answer in any of its forms: JSON, a route, a typed grid or lattice, or the drawing that `check` prints. */
export function readEntry(text: string, board: Board, ruleSet: RuleSet): Entry {
  const fields = readJsonAnswer(text, ruleSet.shown[0]);
  if (fields) return fromSolution(fields, board, ruleSet);
  const lines = [...linesOf(text)].filter((line) => !isComment(line) && !HEADER.test(line.text));
  const first = lines.find((line) => !isBlank(line));
  if (!first) throw new InputError('the answer is empty');
  const drawing = findDrawing(
    lines.map((line) => line.text),
    board,
  );
  if (drawing) return readDrawing(drawing, board, ruleSet);
  if (!ruleSet.shown.includes('loop')) {
    const block = new GridBlock({ ...first, text: 'the answer' }, lines, LIMITS);
    return { answer: readCells(block.fitted(board, 'the board', false).flat(), board, ruleSet), slips: [] };
  }
  if (!/^\s*r\d+c\d/i.test(plain(first.text))) return readTypedLoop(lines, board, ruleSet);
  const missing = ruleSet.shown.find(
    (layer) => layer !== 'loop' && !ruleSet.rules.some(({ derives }) => derives?.layer === layer),
  );
  if (missing)
    throw new InputError(
      `a route gives only the loop, and this type also needs "${missing}"; use JSON or a drawn grid`,
      first,
    );
  return readRoute(lines, board, board.loopPoints(ruleSet.loopOn));
}
