// All that a few clauses on five literals force, worked out once for every way in which those may be true, false or open.
import type { Literal } from './literal.ts';

export const PLACES = 5;
/** The outcome that the clauses cannot hold. Before it come two for each place, as in `FORCED`. */
export const BROKEN = 2 * PLACES;
export const OUTCOMES = BROKEN + 1;

const WEIGHTS = [1, 3, 9, 27, 81];
const STATES = 3 ** PLACES;
const MOST_TABLES = 8;

/** By state: bit `2 * place` if that literal has to be true, and the next bit if it has to be false. */
export const FORCED = new Int16Array(MOST_TABLES * STATES);
/** By state and then by outcome: a bit for each place whose value brings that about. */
export const CAUSES = new Uint8Array(FORCED.length * OUTCOMES);

export interface TruthTable {
  /** Over the places: twice a place stands for its literal, and one more for the opposite. */
  readonly clauses: readonly (readonly Literal[])[];
  /** The state in which all is open. A true literal adds 3 to the power of its place, and a false one takes that away. */
  readonly blank: number;
}

let tables = 0;

/** Notes an outcome for a state, whatever the free places hold. The first clause to give an outcome is its reason. */
function note(state: number, free: number, outcome: number, causes: number): void {
  if (free !== 0) {
    const place = 31 - Math.clz32(free);
    for (let value = -1; value <= 1; value++)
      note(state + value * WEIGHTS[place], free ^ (1 << place), outcome, causes);
  } else if ((FORCED[state] & (1 << outcome)) === 0) {
    FORCED[state] |= 1 << outcome;
    CAUSES[state * OUTCOMES + outcome] = causes;
  }
}

/** Each clause has two literals or more. */
export function truthTable(clauses: TruthTable['clauses']): TruthTable {
  if (tables === MOST_TABLES) throw new RangeError('there is no room for another truth table');
  const blank = STATES * tables++ + (STATES >> 1);
  const whenFalse = (literal: Literal): number => (literal & 1 ? 1 : -1) * WEIGHTS[literal >> 1];
  for (const clause of clauses) {
    const allFalse = clause.reduce((state, literal) => state + whenFalse(literal), blank);
    const used = clause.reduce((places, literal) => places | (1 << (literal >> 1)), 0);
    const free = 2 ** PLACES - 1 - used;
    note(allFalse, free, BROKEN, used);
    for (const literal of clause) note(allFalse - whenFalse(literal), free, literal, used ^ (1 << (literal >> 1)));
  }
  return { clauses, blank };
}
