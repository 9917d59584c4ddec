// Sums, tables and sequences as plain clauses. Each finds by propagation alone every value that it rules out.
import { FALSE, type Literal, not, TRUE } from '../../sat/literal.ts';

/** The little of a builder that these need. */
interface Clauses {
  fresh(): Literal;
  clause(literals: readonly Literal[]): void;
  spend(steps: number, bytes?: number): void;
}

/** An unknown with a few values: a literal for each, of which exactly one holds. */
export type Choice = readonly Literal[];

/** Adds its weight to a sum if its literal holds. */
export type Term = readonly [weight: number, literal: Literal];

/** Reads values one by one, as their places in a `Choice`. */
export interface Automaton<State = number | string> {
  readonly start: State;
  /** The state after a value, or undefined if that value may not come next. */
  next(state: State, value: number, position: number): State | undefined;
  accepts(state: State): boolean;
}

interface Move<State> {
  readonly from: State;
  readonly value: number;
  readonly to: State;
}

const BYTES_PER_MOVE = 64;

function addTo<Key>(lists: Map<Key, Literal[]>, key: Key, literal: Literal): void {
  if (!lists.get(key)?.push(literal)) lists.set(key, [literal]);
}

/** For each position, the moves that lie on some accepted way through. */
function usefulMoves<State>(
  builder: Clauses,
  choices: readonly Choice[],
  automaton: Automaton<State>,
): Move<State>[][] {
  let states = new Set([automaton.start]);
  const moves = choices.map((choice, position) => {
    const found: Move<State>[] = [];
    for (const from of states) {
      choice.forEach((literal, value) => {
        const to = literal === FALSE ? undefined : automaton.next(from, value, position);
        if (to !== undefined) found.push({ from, value, to });
      });
    }
    builder.spend(found.length, BYTES_PER_MOVE * found.length);
    states = new Set(found.map(({ to }) => to));
    return found;
  });
  states = new Set([...states].filter((state) => automaton.accepts(state)));
  for (let position = choices.length - 1; position >= 0; position--) {
    moves[position] = moves[position].filter(({ to }) => states.has(to));
    states = new Set(moves[position].map(({ from }) => from));
  }
  return moves;
}

/** There is a literal for each state at each position, and for each move. All are false unless `when` holds. */
export function constrainSequence<State>(
  builder: Clauses,
  choices: readonly Choice[],
  automaton: Automaton<State>,
  when: Literal = TRUE,
): void {
  const moves = usefulMoves(builder, choices, automaton);
  const isPossible = choices.length > 0 ? moves[0].length > 0 : automaton.accepts(automaton.start);
  if (!isPossible) {
    builder.clause([not(when)]);
    return;
  }
  let before = new Map([[automaton.start, when]]);
  choices.forEach((choice, position) => {
    const after = new Map<State, Literal>();
    const leaving = new Map<State, Literal[]>();
    const arriving = new Map<State, Literal[]>();
    const reading = new Map<number, Literal[]>();
    for (const { from, value, to } of moves[position]) {
      if (!after.has(to)) after.set(to, builder.fresh());
      const move = builder.fresh();
      for (const needed of [before.get(from), choice[value], after.get(to)])
        builder.clause([not(move), needed as Literal]);
      addTo(leaving, from, move);
      addTo(arriving, to, move);
      addTo(reading, value, move);
    }
    for (const [state, literal] of before) builder.clause([not(literal), ...(leaving.get(state) ?? [])]);
    for (const [state, literal] of after) builder.clause([not(literal), ...(arriving.get(state) ?? [])]);
    for (const [value, literal] of choice.entries())
      builder.clause([not(when), not(literal), ...(reading.get(value) ?? [])]);
    before = after;
  });
}

/** A sequence whose state is the sum so far. */
export function constrainSum(builder: Clauses, total: number, terms: readonly Term[], when: Literal): void {
  const mayFall = terms.some(([weight]) => weight < 0);
  const automaton: Automaton<number> = {
    start: 0,
    next(sum, holds, position) {
      const next = sum + holds * terms[position][0];
      return next > total && !mayFall ? undefined : next;
    },
    accepts: (sum) => sum === total,
  };
  const choices = terms.map(([, literal]) => [not(literal), literal]);
  constrainSequence(builder, choices, automaton, when);
}

/** There is a literal for each row, and a value needs a row that has it. */
export function constrainTable(
  builder: Clauses,
  choices: readonly Choice[],
  rows: readonly (readonly number[])[],
): void {
  const chosen = rows.map(() => builder.fresh());
  builder.clause(chosen);
  choices.forEach((choice, column) => {
    const supports = choice.map((literal) => [not(literal)]);
    rows.forEach((row, index) => {
      builder.clause([not(chosen[index]), choice[row[column]] ?? FALSE]);
      supports[row[column]]?.push(chosen[index]);
    });
    for (const clause of supports) builder.clause(clause);
  });
}
