import { type Allowance, enlarged } from '../../../base/budget.ts';
import { IntegerStack } from '../../../base/integer-stack.ts';
import type { Maze } from '../../shared/board/maze.ts';
import type { Move, Space, StateGraph } from '../../shared/search/state-graph.ts';
import { StateTable } from '../../shared/search/state-table.ts';
import { calculate, isTerm, OPERATORS, SYMBOLS } from './arithmetic.ts';
import { NOWHERE, Speller } from './speller.ts';

const EQUALS = SYMBOLS.indexOf('=');
/** The value of the start, whose first term is still to be spelt, and of the one finished state. */
const NO_VALUE = 0;
const FINISHED = -1;
const TERMS_PER_CLOCK = 2 ** 16;

/** Is told of a true equation and the reach after it, and returns whether that is enough. */
type Visitor = (first: number, operator: string, second: number, result: number, reach: number) => boolean;

/** States are a value and a reach, and a move is a whole equation. So each list of equations has just one path. */
export class EquationSpace implements Space<string> {
  readonly isPlain = true;
  readonly starts: readonly Move<string>[] = [{ next: 0, look: '', step: '' }];
  private readonly speller: Speller;
  private readonly states: StateTable;
  /** By the reach after an operator: each second term that can be spelt, in rising order, and the reach after its `=`. */
  private readonly seconds = new Map<number, Int32Array>();
  /** For each state, one more than the last state that was linked to it. */
  private linkedFrom = new Int32Array(64);
  private readonly targets: IntegerStack;
  private untilClock = TERMS_PER_CLOCK;
  private readonly startDigit: number;
  private readonly largest: number;
  private readonly allow: Allowance;

  constructor(maze: Maze, largest: number, allow: Allowance) {
    this.largest = largest;
    this.allow = allow;
    this.startDigit = Number(maze.at(maze.start));
    this.targets = new IntegerStack(allow);
    this.speller = new Speller(maze, allow);
    this.states = new StateTable(2, Number.POSITIVE_INFINITY, allow);
    this.keyed(NO_VALUE, this.speller.first).add();
  }

  expand(graph: StateGraph): void {
    const { targets } = this;
    const state = graph.expanded;
    const link: Visitor = (_first, _operator, _second, result, reach) => {
      const next = this.keyed(result, reach).add();
      if (next === this.linkedFrom.length) this.linkedFrom = enlarged(this.linkedFrom, 2 * next, this.allow);
      if (this.linkedFrom[next] !== state + 1) targets.push(next);
      this.linkedFrom[next] = state + 1;
      graph.meet(next + 1);
      if (reach !== FINISHED) return false;
      graph.finish(next);
      return --graph.arrivalsWanted <= 0;
    };
    targets.size = 0;
    if (graph.finished[state] === 0) this.eachEquation(state, link);
    graph.link(targets.items, [targets.size], 1);
  }

  moves(state: number, keep: (next: number) => boolean, enough: number): Move<string>[] {
    const moves: Move<string>[] = [];
    this.eachEquation(state, (first, operator, second, result, reach) => {
      const next = this.keyed(result, reach).find();
      if (next < 0 || !keep(next)) return false;
      const look = `${first}${operator}${second}=${result}`;
      if (moves.length % TERMS_PER_CLOCK === TERMS_PER_CLOCK - 1) this.allow(256 * TERMS_PER_CLOCK);
      return moves.push({ next, look, step: look }) >= enough;
    });
    return moves;
  }

  /** Multiplying or dividing by 1 only marks time. */
  dullness(equations: readonly unknown[]): number {
    return equations.filter((equation) => /[*/]1=/.test(String(equation))).length;
  }

  /** Cells that spell the equations of a route. */
  cellsOf(equations: readonly string[]): number[] {
    const symbols = equations.flatMap((equation, index) => {
      const symbols = [...equation.slice(index === 0 ? 1 : equation.search(/\D/))].map((symbol) =>
        SYMBOLS.indexOf(symbol),
      );
      const isLast = index === equations.length - 1;
      return isLast ? symbols : symbols.with(-1, this.speller.offFinish(symbols[symbols.length - 1]));
    });
    return this.speller.trace(symbols);
  }

  private keyed(value: number, reach: number): StateTable {
    this.states.key[0] = reach === FINISHED ? NO_VALUE : value;
    this.states.key[1] = reach;
    return this.states;
  }

  /** These digits and each longer number that can be spelt on from them, as value and reach, in rising order. */
  private numbers(seeds: readonly number[]): Int32Array {
    const found = new IntegerStack(this.allow);
    const add = (value: number, reach: number): void => {
      if (reach === NOWHERE || !isTerm(value, this.largest)) return;
      found.push(value);
      found.push(reach);
    };
    for (let index = 0; index < seeds.length; index += 2) add(seeds[index], seeds[index + 1]);
    for (let index = 0; index < found.size && 10 * found.items[index] <= this.largest; index += 2) {
      const value = found.items[index];
      const reach = found.items[index + 1];
      for (let digit = 0; digit < 10; digit++) add(10 * value + digit, this.speller.next(reach, digit));
      this.tick(10);
    }
    return found.items.subarray(0, found.size);
  }

  private secondsFrom(reach: number): Int32Array {
    let terms = this.seconds.get(reach);
    if (terms) return terms;
    terms = this.numbers([1, 2, 3, 4, 5, 6, 7, 8, 9].flatMap((digit) => [digit, this.speller.next(reach, digit)]));
    let kept = 0;
    for (let index = 0; index < terms.length; index += 2) {
      terms[kept] = terms[index];
      terms[kept + 1] = this.speller.next(terms[index + 1], EQUALS);
      if (terms[kept + 1] !== NOWHERE) kept += 2;
    }
    this.allow(512);
    this.seconds.set(reach, terms.subarray(0, kept));
    return terms.subarray(0, kept);
  }

  private tick(work: number): void {
    this.untilClock -= work;
    if (this.untilClock > 0) return;
    this.untilClock = TERMS_PER_CLOCK;
    this.allow(0);
  }

  private eachEquation(state: number, visit: Visitor): void {
    const [value, reach] = this.states.words.subarray(2 * state, 2 * state + 2);
    const firsts = value === NO_VALUE ? this.numbers([this.startDigit, reach]) : [value, reach];
    for (let index = 0; index < firsts.length; index += 2) {
      for (const operator of OPERATORS) {
        const after = this.speller.next(firsts[index + 1], SYMBOLS.indexOf(operator));
        if (after !== NOWHERE && this.complete(firsts[index], operator, this.secondsFrom(after), visit)) return;
      }
    }
  }

  private complete(first: number, operator: string, seconds: Int32Array, visit: Visitor): boolean {
    const { speller, largest } = this;
    for (let index = 0; index < seconds.length; index += 2) {
      const second = seconds[index];
      const result = calculate(first, operator, second);
      this.tick(1);
      // A larger second term would only go further out of range.
      if (result < 1 || (result > largest && operator !== '/')) break;
      if (!isTerm(result, largest)) continue;
      let reach = seconds[index + 1];
      let unit = 1;
      while (10 * unit <= result) unit *= 10;
      for (; unit > 1 && reach !== NOWHERE; unit /= 10) reach = speller.next(reach, ((result / unit) | 0) % 10);
      if (speller.mayFinish(reach, result % 10) && visit(first, operator, second, result, FINISHED)) return true;
      reach = speller.next(reach, speller.offFinish(result % 10));
      if (reach !== NOWHERE && visit(first, operator, second, result, reach)) return true;
    }
    return false;
  }
}
