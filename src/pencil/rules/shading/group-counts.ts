// Clues that give the sizes of groups of shaded or of unshaded cells.
import { plural } from '../../../base/words.ts';
import { type Counted, defineToken, EMPTY, numberToken, readCount, type Token } from '../../../core/token.ts';
import type { Fact, Report } from '../../core/answer.ts';
import type { Board } from '../../core/board.ts';
import { type Literal, not } from '../../core/builder.ts';
import type { Model } from '../../core/model.ts';
import { ruleKind } from '../../core/rule-kind.ts';
import { clueSubjects, eachGroup, type Ways, waysOfClues } from '../ways/ways.ts';

/** The largest groups of a new puzzle. Left to chance, one group would sprawl over most of the board. */
const LARGEST_SUMMED = 5;
const LARGEST_NUMBERED = 10;

/** The cell, and all that are joined to it through cells that pass the test. */
function joinedTo(board: Board, cell: number, isMember: (cell: number) => boolean, enough = board.size): number[] {
  const group = new Set([cell]);
  for (const member of group) {
    if (group.size > enough) break;
    for (const next of board.around(member)) if (isMember(next)) group.add(next);
  }
  return [...group];
}

/** The cells of a group, if it has outgrown its size or can no longer reach it. The cell itself counts in any case. */
function misfit(board: Board, cell: number, facts: (cell: number) => Fact, size: number): number[] | undefined {
  const certain = joinedTo(board, cell, (next) => facts(next) === true);
  if (certain.length >= size) return certain.length > size ? certain : undefined;
  const possible = joinedTo(board, cell, (next) => facts(next) !== false, size);
  return possible.length < size ? possible : undefined;
}

/** While a solution is planted, groups stay small, though not too small for a template's numbers. */
function limitGroups(
  model: Model,
  board: Board,
  token: Token<Counted>,
  usual: number,
  kinds: (readonly Literal[])[],
): void {
  const most = board.clues(token).reduce((largest, { clue }) => Math.max(largest, clue.count ?? 0), usual);
  model.sizedAreas(kinds.map((literals) => ({ literals: Int32Array.from(literals), least: 1, most })));
}

const summingCircle = defineToken<Counted>({
  ...numberToken('a circle, with the number of cells in the shaded groups beside it, or empty'),
  solid: true,
  called: 'circles',
  read: (text) => readCount(/^[o○]$/i.test(text) ? '?' : text),
  legend: ({ count }) => count === undefined && 'An empty circle may have any number of shaded cells beside it.',
  draw: ({ count }) => [
    { shape: 'circle' },
    ...(count === undefined ? [] : [{ shape: 'text' as const, text: String(count) }]),
  ],
  offers: (cell, { shaded }, board) =>
    shaded[cell] ? [] : [String(joinedTo(board, cell, (next) => shaded[next] === true).length - 1)],
  weaker: ({ count }) => (count === undefined ? [EMPTY] : [EMPTY, '?']),
  isSwitchable: true,
});

function sumGroups(model: Model): void {
  model.eachClue(summingCircle, ({ cell, clue }) => {
    model.clause([not(model.shaded[cell])]);
    model.groupCount(clue.count, model.shaded, cell);
  });
}

const SUMMED_GROUPS: Ways = {
  subjects(sketch, model, board) {
    const numbered = board.clues(summingCircle).filter(({ clue }) => clue.count !== undefined);
    return clueSubjects(sketch, model, numbered, ({ cell, clue }, visit) =>
      eachGroup(sketch, board, cell, Number(clue.count) + 1, { joins: (next) => model.shaded[next] }, visit),
    );
  },
};

/** Kurotto's clues. */
export const groupSums = ruleKind('group-sums', {}, () => ({
  says: 'Shaded cells that are joined by their sides form a group. A number in a circle is the total size of the groups that share a side with its cell.',
  uses: ['shaded'],
  tokens: [summingCircle],
  techniques: waysOfClues('circle', SUMMED_GROUPS),
  usualSymmetry: 'rotational',
  constrain: sumGroups,
  constrainForPlanting(model, board) {
    sumGroups(model);
    limitGroups(model, board, summingCircle, LARGEST_SUMMED, [model.shaded]);
  },
  check({ shaded }, board, report) {
    for (const { cell, clue } of board.clues(summingCircle)) {
      const wrong = clue.count !== undefined && misfit(board, cell, (next) => shaded[next], clue.count + 1);
      if (wrong) report(wrong, `the clue is ${clue.count}, but the total is ${wrong.length - 1}`);
    }
  },
}));

const groupSize = defineToken<Counted>({
  ...numberToken('the size of its group, whether shaded or unshaded', 1),
  offers: (cell, { shaded }, board) => [String(joinedTo(board, cell, (next) => shaded[next] === shaded[cell]).length)],
  weaker: () => [EMPTY],
  isSwitchable: true,
});

function sizeGroups(model: Model): void {
  const kinds = [model.shaded, model.shaded.map(not)];
  model.eachClue(groupSize, ({ cell, clue: { count } }) => {
    if (count !== undefined) for (const literals of kinds) model.groupCount(count - 1, literals, cell, literals[cell]);
  });
}

function checkGroup(shaded: readonly Fact[], board: Board, cell: number, size: number, report: Report): void {
  const isAlike = (next: number): Fact => (shaded[next] === undefined ? undefined : shaded[next] === shaded[cell]);
  const wrong = misfit(board, cell, isAlike, size);
  if (wrong) report(wrong, `the clue is ${size}, but the group has ${plural(wrong.length, 'cell')}`);
}

const NUMBERED_GROUPS: Ways = {
  subjects(sketch, model, board) {
    const numbered = board.clues(groupSize).filter(({ clue }) => clue.count !== undefined);
    const colours = [model.shaded, model.shaded.map(not)];
    return clueSubjects(sketch, model, numbered, ({ cell, clue }, visit) => {
      for (const colour of colours) {
        const growth = { joins: (next: number) => colour[next] };
        sketch.trying([colour[cell]], () => eachGroup(sketch, board, cell, clue.count, growth, visit));
      }
    });
  },
};

/** Choco Banana's clues. */
export const colourGroupSizes = ruleKind('colour-group-sizes', {}, () => ({
  says: 'A number may be shaded or not, and is the size of the shaded or unshaded group that it is in.',
  uses: ['shaded'],
  tokens: [groupSize],
  techniques: waysOfClues('number', NUMBERED_GROUPS),
  constrain: sizeGroups,
  constrainForPlanting(model, board) {
    sizeGroups(model);
    // On a strip, other rules may leave no choice but one long group.
    if (Math.min(board.rows, board.columns) > 2)
      limitGroups(model, board, groupSize, LARGEST_NUMBERED, [model.shaded, model.shaded.map(not)]);
  },
  check({ shaded }, board, report) {
    for (const { cell, clue } of board.clues(groupSize))
      if (clue.count !== undefined && shaded[cell] !== undefined) checkGroup(shaded, board, cell, clue.count, report);
  },
}));
