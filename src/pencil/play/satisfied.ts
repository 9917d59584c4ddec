// The clues that a solver's marks satisfy. That follows from the rules' own checks, and never from the solution.
//
// A clue is satisfied if it holds with all that is unmarked taken as empty. Some hold so on an empty board, as a 0 does, or a
// sum with no digit yet. Those must also hold however the unmarked places are filled, which a few fillings stand in for.
import type { Token } from '../../core/token.ts';
import type { Answer } from '../core/answer.ts';
import { blankOf, type Layer } from '../core/layer.ts';
import type { Filling } from '../core/rule-set.ts';
import type { Value } from '../core/value.ts';
import { RuleClues } from './blame.ts';
import type { Page, Position } from './position.ts';

/** Of a layer's values, so many are each tried in all the unmarked places. */
const MOST_VALUES_TRIED = 9;
/** The same for the sizes of groups, of which one is as good as another. */
const MOST_SIZES_TRIED = 2;

/** The value for an unmarked place. */
type Guess = (layer: Layer, index: number) => Value | undefined;

function guessesFor({ board, ruleSet }: Page): Guess[] {
  const tried = new Map(
    ruleSet.shown.map((layer) => {
      const most = layer.pencil.fillFromBorders ? MOST_SIZES_TRIED : MOST_VALUES_TRIED;
      return [layer, layer.values(board).slice(0, most)];
    }),
  );
  const valuesOf = (layer: Layer): readonly Value[] => tried.get(layer) ?? [];
  const count = Math.max(...[...tried.values()].map(({ length }) => length));
  const even = Array.from(
    { length: count },
    (_, turn): Guess =>
      (layer) =>
        valuesOf(layer)[turn % valuesOf(layer).length],
  );
  // Two neighbours can make up for each other, as the diagonals at a corner do, unless they get different values.
  const chequered = [0, 1].map(
    (phase): Guess =>
      (layer, index) => {
        const cell = layer.places.cellOf(index, board);
        return valuesOf(layer).at(-((board.row(cell) + board.column(cell) + phase) % 2));
      },
  );
  return [...even, ...chequered];
}

/** A given is part of the answer, and stays in use to the end. Only the size of a group can be done with. */
const canBeSatisfied = (token: Token, { numbers }: Page): boolean =>
  !(token.hides?.token ?? token).given || numbers?.pencil.fillFromBorders !== undefined;

export class SatisfiedClues {
  private readonly page: Page;
  private readonly byRule: readonly RuleClues[];
  private readonly guesses: readonly Guess[];
  /** The slots of the clues that hold on an empty board, and of those among them that no filling of it breaks. */
  private atStart: { holding: Set<number>; idle: Set<number> } | undefined;

  constructor(page: Page) {
    const { board, ruleSet, lines } = page;
    this.page = page;
    this.guesses = guessesFor(page);
    this.byRule = ruleSet.rules.flatMap((rule) => {
      const tokens = rule.tokens?.filter((token) => canBeSatisfied(token, page)) ?? [];
      const clues = tokens.flatMap((token) => board.clues(token));
      return clues.length > 0 ? new RuleClues(rule, clues, board, lines) : [];
    });
  }

  get hasClues(): boolean {
    return this.byRule.length > 0;
  }

  /** Their slots. `drawn` is the filling of the position as it is drawn, and `certain` its answer as far as that is certain. */
  slotsIn(position: Position, drawn: Filling, certain: Answer): Set<number> {
    const { holding, idle } = this.start();
    const satisfied = this.holdingIn(position, drawn);
    for (const slot of idle) satisfied.delete(slot);
    const doubtful = [...satisfied].filter((slot) => holding.has(slot));
    const sure = this.alwaysHolding(doubtful, drawn);
    for (const slot of doubtful) if (!sure.has(slot)) satisfied.delete(slot);

    const refused: number[] = [];
    for (const { rule, clues } of this.byRule) {
      const isSatisfied = rule.satisfies?.(certain, this.page.board);
      for (const clue of isSatisfied ? clues : []) {
        const fact = isSatisfied?.(clue);
        if (fact) satisfied.add(clue.slot);
        else if (fact === false) refused.push(clue.slot);
      }
    }
    for (const slot of refused) satisfied.delete(slot);
    return satisfied;
  }

  private start(): NonNullable<SatisfiedClues['atStart']> {
    if (!this.atStart) {
      const empty = this.page.filling({}, 'drawn');
      const holding = this.holdingIn({}, empty);
      this.atStart = { holding, idle: this.alwaysHolding(holding, empty) };
    }
    return this.atStart;
  }

  /** With all that is unmarked taken as empty, or as the size of the area that its borders make. */
  private holdingIn(position: Position, drawn: Filling): Set<number> {
    const { page } = this;
    const { numbers } = page;
    const sizes = numbers?.pencil.fillFromBorders && { [numbers.name]: page.filling(position, 'final')[numbers.name] };
    const slots = new Set(this.byRule.flatMap(({ clues }) => clues.map(({ slot }) => slot)));
    this.dropFailing(slots, { ...drawn, ...sizes }, (layer) => blankOf(layer, page.board));
    return slots;
  }

  private alwaysHolding(candidates: Iterable<number>, drawn: Filling): Set<number> {
    const slots = new Set(candidates);
    for (const guess of this.guesses) this.dropFailing(slots, drawn, guess);
    return slots;
  }

  private dropFailing(slots: Set<number>, drawn: Filling, guess: Guess): void {
    const { board, ruleSet } = this.page;
    const concerned = this.byRule.filter(({ clues }) => clues.some(({ slot }) => slots.has(slot)));
    if (concerned.length === 0) return;
    const filling: Filling = {};
    for (const layer of ruleSet.shown)
      filling[layer.name] = drawn[layer.name]?.map((value, index) => value ?? guess(layer, index));
    const answer = ruleSet.answer(filling, board);
    for (const clues of concerned) for (const slot of clues.failedBy(answer)) slots.delete(slot);
  }
}
