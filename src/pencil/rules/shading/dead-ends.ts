// Nurimisaki's circles.
import { DIRECTIONS } from '../../../base/grid.ts';
import { plural } from '../../../base/words.ts';
import { type Counted, defineToken, numbersFrom, readCount, writeCount } from '../../../core/token.ts';
import { negated, tally } from '../../core/answer.ts';
import type { Board } from '../../core/board.ts';
import { not } from '../../core/builder.ts';
import type { Model } from '../../core/model.ts';
import { ruleKind } from '../../core/rule-kind.ts';
import type { Technique } from '../../core/technique.ts';
import { clueSubjects, type Ways, waysOfClues } from '../ways/ways.ts';
import { checkSeen, drawCircled, surelySeen } from './cells-seen.ts';

const circle = defineToken<Counted>({
  looks: 'a number from 1, ?',
  means: 'a circle on a dead end, with the number of cells that it sees; ? or o is an empty circle',
  read: (text) => readCount(text.toLowerCase() === 'o' ? '?' : text, 1),
  write: writeCount,
  values: (largest) => ['?', ...numbersFrom(2, largest)],
  draw: drawCircled,
  scatter: { texts: ['?'], share: 0.12, isApart: true },
  ground: '?',
  offers: (cell, answer, board) => [String(surelySeen(answer, board, cell))],
  weaker: ({ count }) => (count === undefined ? [] : ['?']),
});

const NO_DEAD_END: Technique = {
  name: 'no dead end',
  cost: 2,
  says: 'An unshaded cell without a circle needs a second way out.',
};

/** Each way in which a circle can open, with the cells that it then sees and the one that stops its view. */
const OPENINGS: Ways = {
  subjects: (sketch, model, board) =>
    clueSubjects(sketch, model, board.clues(circle), ({ cell, clue: { count } }, visit) => {
      const { shaded } = model;
      const length = Math.max(1, (count ?? 0) - 1);
      for (const ray of DIRECTIONS.map((direction) => board.ray(cell, direction))) {
        if (ray.length < length) continue;
        const ends = count === undefined ? [] : ray.slice(count - 1, count);
        const closed = [...board.around(cell).filter((next) => next !== ray[0]), ...ends];
        const seen = ray.slice(0, length);
        sketch.trying([...closed.map((next) => shaded[next]), ...seen.map((next) => not(shaded[next]))], visit);
      }
    }),
};

/** Whichever way the dead end opens, it sees just so many cells that way, itself included. */
function constrainLength(model: Model, board: Board, cell: number, count: number): void {
  const { shaded } = model;
  for (const direction of DIRECTIONS) {
    const ray = board.ray(cell, direction);
    if (ray.length === 0) continue;
    const isClosed = shaded[ray[0]];
    if (ray.length < count - 1) {
      model.clause([isClosed]);
      continue;
    }
    for (const seen of ray.slice(1, count - 1)) model.clause([isClosed, not(shaded[seen])]);
    if (ray.length >= count) model.clause([isClosed, shaded[ray[count - 1]]]);
  }
}

export const deadEnds = ruleKind('dead-ends', {}, () => ({
  says: 'A dead end is an unshaded cell that shares a side with exactly one other unshaded cell. Every circle is a dead end, and every dead end has a circle. A number counts the unshaded cells in a straight line from its circle, that one included.',
  uses: ['shaded'],
  tokens: [circle],
  techniques: [NO_DEAD_END, ...waysOfClues('circle', OPENINGS)],
  constrain(model, board) {
    const { shaded } = model;
    const exitsOf = (cell: number): number[] => board.around(cell).map((next) => not(shaded[next]));
    model.eachClue(circle, ({ cell, clue }) => {
      model.clause([not(shaded[cell])]);
      model.exactly(1, exitsOf(cell));
      if (clue.count !== undefined) constrainLength(model, board, cell, clue.count);
    });
    for (const cell of board.cells((own) => !board.clueAt(circle, own))) {
      const exits = exitsOf(cell);
      model.by(NO_DEAD_END, () => {
        for (let only = 0; only < exits.length; only++) {
          const clause = [shaded[cell]];
          for (let index = 0; index < exits.length; index++)
            clause.push(index === only ? not(exits[index]) : exits[index]);
          model.localClause(clause);
        }
      });
    }
  },
  check(answer, board, report) {
    const { shaded } = answer;
    for (let cell = 0; cell < board.size; cell++) {
      const clue = board.clueAt(circle, cell);
      const { least, most } = tally(board.around(cell).map((next) => negated(shaded[next])));
      if (!clue) {
        if (shaded[cell] === false && least === 1 && most === 1) report([cell], 'this dead end has no circle');
      } else if (shaded[cell]) report([cell], 'this circle is shaded');
      else if (most === 0) report([cell], 'this circle has no unshaded neighbour');
      else if (least > 1) report([cell], `this circle has ${plural(least, 'unshaded neighbour')}`);
      else checkSeen(answer, board, cell, clue, report);
    }
  },
}));
