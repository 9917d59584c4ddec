// Sees to it that each puzzle of a new contest has an answer key that needs solving.
import { OutOfBudget } from '../base/budget.ts';
import { quote } from '../base/words.ts';
import { isPlaced, weaknessOf, withoutPlaces } from '../contest/weak-keys.ts';
import type { Piece } from '../publish/collection.ts';
import type { BudgetOptions } from '../workshop/budget.ts';
import { entryOf } from '../workshop/entries.ts';
import { tell } from './contest-store.ts';
import { budgetOf, raiseStatus, STATUS } from './output.ts';

function adviceFor({ result: { solutions, ties } }: Piece): string {
  if (ties) return 'give a maze whose shortest routes share more of their moves in its place, or leave it out';
  if (solutions[0].argument) return 'give a maze with a finite route in its place, or leave it out';
  return `give ${solutions[0].horizontal ? 'a maze with 10 pairs or more ("generate epr --set pairs=10")' : 'a larger puzzle'} in its place, or leave it out`;
}

/** Undefined if the puzzle can have none, which has then been said. */
function withStrongKey(piece: Piece, budget: Required<BudgetOptions>): Piece | undefined {
  const { puzzle, result, file = 'a puzzle', stem, hasSiblings } = piece;
  const weakness = weaknessOf(puzzle, result, budget);
  if (!weakness) return piece;
  const key = entryOf(puzzle, result)?.key;
  const name = hasSiblings ? `${file} (${puzzle.keys.title ?? stem})` : file;
  const reason = `${name}: its answer key${key ? ` ${quote(key)}` : ''} ${weakness}`;
  const bare = isPlaced(puzzle, result) && {
    ...piece,
    puzzle: withoutPlaces(puzzle),
    result: { ...result, key: undefined },
  };
  if (bare && !weaknessOf(bare.puzzle, bare.result, budget)) {
    const places = puzzle.keys.marked ? '"marked:"' : '"letters:"';
    tell(
      `warning: ${reason}, so the contest's copy has no ${places}, and a key that counts over the whole board; ` +
        `to keep your own, put ${places} on more of the cells that are solved last${puzzle.keys.marked ? '' : ', in random order'}`,
    );
    return bare;
  }
  tell(
    `${reason}${bare ? ', and one that counts over the whole board could be guessed too' : ''}; ${adviceFor(piece)}`,
  );
  raiseStatus(STATUS.flawed);
  return undefined;
}

/** Undefined if any puzzle can have none. All of those have then been named. */
export function withStrongKeys(pieces: readonly Piece[], budget: Required<BudgetOptions>): Piece[] | undefined {
  const strong = pieces.flatMap((piece) => {
    try {
      return withStrongKey(piece, budget) ?? [];
    } catch (error) {
      if (!(error instanceof OutOfBudget)) throw error;
      const limit = budgetOf(error.resource, budget);
      tell(`${piece.file ?? 'a puzzle'}: whether its answer key needs solving is undecided within ${limit}`);
      raiseStatus(STATUS.undecided);
      return [];
    }
  });
  return strong.length === pieces.length ? strong : undefined;
}
