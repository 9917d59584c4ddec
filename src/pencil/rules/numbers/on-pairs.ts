// What the rules share whose clues stand between two cells.
import { defineToken, EMPTY } from '../../../core/token.ts';
import type { Figure } from '../../../picture/picture.ts';
import type { Board } from '../../core/board.ts';
import type { Model } from '../../core/model.ts';
import type { Rule } from '../../core/rule.ts';
import { LETTERS } from './kinds-of-number.ts';

export interface Relation {
  readonly text: string;
  readonly figure: Figure;
  /** For a mistake: `a white dot`. */
  readonly called: string;
  holds(one: number, other: number): boolean;
}

interface PairRule {
  readonly block: string;
  readonly called: string;
  readonly means: string;
  readonly relations: readonly Relation[];
  /** Two numbers with no clue between them are in none of the relations. */
  readonly areAllGiven: boolean;
}

/** Stands for a clue whose kind is left open, while the clues that clash are looked for. */
const ANY = 'any';

export function onPairs(rule: PairRule): Omit<Rule, 'says'> {
  const { block, called, means, relations, areAllGiven } = rule;
  const holding = (one: number, other: number): Relation[] => relations.filter(({ holds }) => holds(one, other));
  const token = defineToken<Relation | typeof ANY>({
    looks: relations.map(({ text }) => text).join(', '),
    means,
    site: 'cells',
    blocks: [block],
    group: { shape: 'pair', called },
    read: (written) => relations.find(({ text }) => text.toLowerCase() === written.toLowerCase()),
    write: (clue) => (clue as Relation).text,
    values: () => relations.map(({ text }) => text),
    draw: (clue) => [(clue as Relation).figure],
    offers(slot, { numbers }, board) {
      const [one, other] = board.cellsOf(slot).map((cell) => numbers[cell]);
      return one && other ? holding(one, other).map(({ text }) => text) : [];
    },
    weaker: () => [EMPTY],
    ...(areAllGiven ? { isAlwaysGiven: true, silent: () => ANY } : { isSwitchable: true }),
  });

  function eachBarePair(board: Board, visit: (first: number, second: number) => void): void {
    if (!areAllGiven) return;
    const keyOf = (one: number, other: number): number => Math.min(one, other) * board.size + Math.max(one, other);
    const marked = new Set(board.clues(token).map(({ cells: [one, other] }) => keyOf(one, other)));
    board.eachPair((first, second) => {
      if (!marked.has(keyOf(first, second))) visit(first, second);
    });
  }

  function constrain(model: Model, board: Board): void {
    const { numbers } = model;
    model.eachClue(token, ({ cells: [first, second], clue }) => {
      if (clue !== ANY) numbers.relate(first, second, clue.holds);
    });
    eachBarePair(board, (first, second) =>
      numbers.forbid(first, second, (one, other) => relations.some(({ holds }) => holds(one, other))),
    );
  }

  return {
    uses: ['numbers'],
    excludes: LETTERS,
    tokens: [token],
    constrain,
    // A board that has none of these clues yet is going to get all that are true.
    ...(areAllGiven && {
      constrainForPlanting: (model, board) => board.clues(token).length > 0 && constrain(model, board),
    }),
    check({ numbers }, board, report) {
      for (const { slot, cells, clue } of board.clues(token)) {
        const [one, other] = cells.map((cell) => numbers[cell]);
        if (one === 0 || other === 0) report(cells, `${board.slots.name(slot)} needs a number on each side`);
        else if (one && other && clue !== ANY && !clue.holds(one, other))
          report(cells, `${one} and ${other} do not go with ${clue.called}`);
      }
      eachBarePair(board, (first, second) => {
        const [one, other] = [numbers[first], numbers[second]];
        const [missing] = one && other ? holding(one, other) : [];
        if (missing) report([first, second], `${one} and ${other} would have ${missing.called} between them`);
      });
    },
    checkBoard(board, report) {
      for (const { slot, cells } of board.clues(token)) {
        const blocked = cells.filter((cell) => board.isSolid(cell));
        if (blocked.length > 0) report(blocked, `${board.slots.name(slot)} needs a number where none can stand`);
      }
    },
  };
}
