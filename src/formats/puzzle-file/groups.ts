// Clues on groups of cells, such as cages: a row for each, with the clue and then its cells. A line has only cells.
import { InputError } from '../../base/errors.ts';
import { formatPoint, Grid, type Point, parsePoint, type Size } from '../../base/grid.ts';
import { after, type Span } from '../../base/text/lines.ts';
import type { Row } from '../../base/text/rows.ts';
import { plain, quote } from '../../base/words.ts';
import type { GroupsKey } from '../../core/keys.ts';
import type { GroupForm } from '../../core/token.ts';
import type { Speller } from '../spelling.ts';

interface Member {
  readonly name: string;
  readonly point: Point;
  readonly word: Span;
}

interface Group {
  readonly clue: string | undefined;
  readonly members: readonly Member[];
  readonly line: number;
}

function readCell(word: Span, { rows, columns }: Size): Member {
  const point = parsePoint(plain(word.text));
  if (!point) throw new InputError(`${quote(word.text)} should be a cell, such as r1c2`, word);
  const [row, column] = point;
  if (row >= 0 && column >= 0 && row < rows && column < columns) return { name: formatPoint(point), point, word };
  const last = formatPoint([rows - 1, columns - 1]);
  throw new InputError(`${quote(word.text)} is off the board, which runs from r1c1 to ${last}`, word);
}

function readCells(words: Row, size: Size): Member[] {
  const members = new Map<string, Member>();
  for (const word of words) {
    const member = readCell(word, size);
    if (members.has(member.name)) throw new InputError(`${member.name} is in this row twice`, word);
    members.set(member.name, member);
  }
  return [...members.values()];
}

function readWithClue([first, ...words]: Row, size: Size, spell: Speller): Group {
  if (parsePoint(plain(first.text)))
    throw new InputError(`this row begins with the cell ${quote(first.text)}; write its clue first`, first);
  const clue = spell(first.text.replace(/(?<=.):$/, ''), first);
  if (words.length === 0)
    throw new InputError(`the cells of ${quote(first.text)} should follow it, such as r1c2`, after(first));
  return { clue, members: readCells(words, size), line: first.line };
}

const gaps = ({ point: one }: Member, { point: other }: Member): number[] =>
  [0, 1].map((axis) => Math.abs(one[axis] - other[axis]));

function requireLine({ members }: Group, called: string): void {
  if (members.length === 1)
    throw new InputError(`this ${called} has only one cell; write all its cells in one row`, after(members[0].word));
  members.slice(1).forEach((member, index) => {
    if (Math.max(...gaps(member, members[index])) === 1) return;
    const problem = `${member.name} does not touch ${members[index].name}`;
    throw new InputError(`${problem}; write every cell of the ${called}, in order`, member.word);
  });
}

function requirePair({ members: [first, second, third] }: Group, called: string): void {
  if (!second || third)
    throw new InputError(`each ${called} lies between just two cells`, third?.word ?? after(first.word));
  const [down, across] = gaps(first, second);
  if (down + across !== 1)
    throw new InputError(
      `${first.name} and ${second.name} share no side, so no ${called} can lie between them`,
      second.word,
    );
}

/** On paper, each piece of a cage would pass for a cage of its own, and solvers would get another puzzle. */
function requireOnePiece({ members }: Group, called: string, grid: Grid): void {
  const cellOf = ({ point }: Member): number => grid.at(...point) as number;
  const cells = new Set(members.map(cellOf));
  const pieces = grid.areas((cell) => cells.has(cell));
  const joined = new Set(pieces.find((piece) => piece.includes(cellOf(members[0]))));
  const apart = members.find((member) => !joined.has(cellOf(member)));
  if (!apart) return;
  const problem = `${apart.name} is cut off from ${members[0].name}`;
  throw new InputError(`${problem}; the cells of each ${called} must be joined by their sides`, apart.word);
}

/** One clue would hide another in every picture if cages shared a cell, or two pairs were the same. */
function requireShapes(groups: readonly Group[], form: GroupForm, size: Size, warn: (message: string) => void): void {
  const { shape, called = shape } = form;
  const grid = new Grid(size.rows, size.columns);
  const lineOfRow = new Map<string, number>();
  const lineOfPlace = new Map<string, number>();
  for (const group of groups) {
    const { clue, members, line } = group;
    if (shape === 'line') requireLine(group, called);
    if (shape === 'pair') requirePair(group, called);
    const names = members.map(({ name }) => name);
    const row = String([clue, shape === 'line' ? names : names.toSorted()]);
    if (lineOfRow.has(row)) {
      warn(`the ${called} on line ${line} repeats the one on line ${lineOfRow.get(row)}`);
      continue;
    }
    lineOfRow.set(row, line);
    if (shape === 'line') continue;
    const places = shape === 'cage' ? names : [names.toSorted().join(' and ')];
    for (const [index, place] of places.entries()) {
      const problem = shape === 'cage' ? `${place} is already in` : `${place} already have`;
      if (lineOfPlace.has(place))
        throw new InputError(`${problem} the ${called} on line ${lineOfPlace.get(place)}`, members[index].word);
      lineOfPlace.set(place, line);
    }
    if (shape === 'cage') requireOnePiece(group, called, grid);
  }
}

export function readGroups(
  rows: readonly Row[],
  { group: form }: GroupsKey,
  size: Size,
  spell: Speller,
  warn: (message: string) => void = () => {},
): string[][] {
  const groups = rows.map((row): Group => {
    if (form?.shape !== 'line') return readWithClue(row, size, spell);
    return { clue: undefined, members: readCells(row, size), line: row[0].line };
  });
  if (form) requireShapes(groups, form, size, warn);
  return groups.map(({ clue, members }) => [clue ?? [], members.map(({ name }) => name)].flat());
}
