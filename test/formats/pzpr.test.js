// puzz.link's own code as the referee of what we write, and as the writer of what we read.
import pzpr from 'pzpr';
import { describe, expect, test } from 'vitest';
import { check, format, parse, verify } from '../../src/index.ts';
import { exampleText } from '../support/examples.js';

const CLASSICS = ['slitherlink', 'masyu', 'yajilin', 'akari', 'nurikabe', 'fillomino', 'country-road'];

const open = (text) => new pzpr.Puzzle({ type: 'player' }).open(text.trim());
const boardOf = (link) => link.trim().split('?')[1].split('/').slice(1).filter(Boolean);

function enter({ board }, puzzle) {
  const { loop = [], shaded, bulbs, numbers } = check(puzzle).solutions[0];
  const shift = puzzle.type.name === 'slitherlink' ? 0 : 1;
  loop.forEach(([row, column], index) => {
    const [nextRow, nextColumn] = loop[(index + 1) % loop.length];
    board.getb(column + nextColumn + shift, row + nextRow + shift).setLine();
  });
  board.cell.each((cell) => {
    const [row, column] = [cell.by >> 1, cell.bx >> 1];
    if (((shaded ?? bulbs)?.[row][column] ?? '.') !== '.') cell.setQans(1);
    if (numbers && cell.qnum === -1) cell.setAnum(numbers[row][column]);
  });
  if (numbers)
    board.border.each((border) => border.setQans(Number(border.sidecell[0].getNum() !== border.sidecell[1].getNum())));
}

describe.each(CLASSICS)('pzpr', (name) => {
  const puzzle = parse(exampleText(name));
  const link = format(puzzle, { to: 'puzzlink' });

  test.each(['puzzlink', 'pzprv3'])(`opens our ${name} as %s and accepts our solution`, (to) => {
    const theirs = open(format(puzzle, { to }));
    expect(boardOf(theirs.getURL())).toEqual(boardOf(link));
    expect(theirs.check(true).complete).toBe(false);
    enter(theirs, puzzle);
    expect(theirs.check(true).complete).toBe(true);
  });

  test(`accepts the solution that we fill into a ${name}`, () => {
    expect(open(format(puzzle, { to: 'pzprv3', solution: true })).check(true).complete).toBe(true);
  });

  test(`saves a ${name} that is a right answer once it is solved`, () => {
    const theirs = open(link);
    expect(verify(puzzle, theirs.getFileData()).correct).toBe(false);
    enter(theirs, puzzle);
    expect(verify(puzzle, theirs.getFileData()).correct).toBe(true);
  });

  test(`saves a solved ${name} that we read without its answer`, () => {
    const theirs = open(link);
    enter(theirs, puzzle);
    theirs.metadata.author = 'Łódź <b>&"=1+1';
    const warnings = [];
    const ours = parse(theirs.getFileData(), { onWarning: (message) => warnings.push(message) });
    expect(ours).toEqual({ ...parse(link), keys: { author: 'Łódź <b>&"=1+1' } });
    expect(warnings).toEqual(["the solver's marks in this file are left out of the puzzle"]);
  });
});

test('pzpr reads our notes whole, with their slashes and braces', () => {
  const puzzle = parse(`notes: a/b } "c"\n${exampleText('masyu')}`);
  expect(open(format(puzzle, { to: 'pzprv3' })).metadata.comment).toBe('a/b } "c"');
});
