// Follows a route by the rules alone: nothing here is searched or counted.
import { type Allowance, borrowing, pacer } from '../../base/budget.ts';
import { nameCells } from '../../base/name-cells.ts';
import type { Mistake } from '../../core/puzzle-type.ts';
import { quoted, type Says } from '../../core/says.ts';
import type { Codec } from '../shared/board/fields.ts';
import type { Maze } from '../shared/board/maze.ts';
import { isWalledOff, WALLS_SAY } from '../shared/board/walls.ts';
import { START_SAYS } from '../shared/words.ts';
import {
  faultIn,
  isRefusal,
  memoriesInWords,
  type Proposal,
  proposalsOf,
  type State,
  startsOf,
  type WalkRule,
} from './rule.ts';
import type { VisibleMove } from './space.ts';

/** A route as it is claimed. What it leaves open may be anything that makes it legal. */
export interface Claim {
  readonly route: readonly number[];
  /** The route has the cells that moves pass, as well as those where they end. */
  readonly hasEveryCell: boolean;
  /** For each move. */
  readonly via?: readonly (readonly number[])[];
  /** For the start and each move. Null is no label. */
  readonly labels?: readonly unknown[];
}

export interface Replay {
  /** The start and the legal moves. */
  readonly steps: VisibleMove[];
  /** The state after each of those. */
  readonly trail: State[];
  readonly mistake?: Mistake;
  /** How far along the claimed route they come. */
  readonly index: number;
  /** Where all of the route is legal: the states that it may have come to, and the moves that are open from there. */
  readonly states?: readonly State[];
  readonly onward?: readonly VisibleMove[];
  /** Where it is not: whether the rule offers no such move at all, so that no condition has refused it. */
  readonly isNoMove?: boolean;
}

/** One way of reading the route so far. A hidden choice may leave several open. */
interface Reading {
  readonly state: State;
  readonly step: VisibleMove;
  readonly index: number;
  readonly moves: number;
  readonly before: Reading | undefined;
}

/** A reading, and the step of a solution that it becomes. */
const BYTES_PER_READING = 400;

/** The same for two states on one cell just if their fields are. */
export function keyOfState(state: State, rule: WalkRule, maze: Maze, codecs: readonly Codec<unknown>[]): string {
  const values = Object.keys(rule.fields).map((name, field) => {
    const digits = new Int32Array(codecs[field].radices.length);
    if (codecs[field].write(state[name], digits, 0)) return digits.join();
    throw faultIn(state, rule, maze, codecs);
  });
  return values.join();
}

class Replayer {
  private readonly rule: WalkRule;
  private readonly maze: Maze;
  private readonly claim: Claim;
  private readonly codecs: readonly Codec<unknown>[];
  private readonly allow: Allowance;

  constructor(rule: WalkRule, maze: Maze, claim: Claim, allow: Allowance) {
    this.rule = rule;
    this.maze = maze;
    this.claim = claim;
    this.allow = allow;
    this.codecs = Object.values(rule.fields).map((field) => field.codec(maze, allow));
  }

  run(): Replay {
    const { rule, maze, claim } = this;
    const starts = startsOf(rule, maze, this.codecs);
    let readings = starts.filter((start) => this.matches(start, -1, 0)).map((start) => this.after(undefined, start));
    if (readings.length === 0) return { steps: [], trail: [], index: 0, mistake: this.badStart(starts) };
    let furthest: Reading[] = [];
    const pace = pacer(this.allow);
    while (readings.length > 0) {
      const onward = new Map<string | undefined, Reading>();
      for (const reading of readings) {
        pace();
        if (reading.index > (furthest[0]?.index ?? -1)) furthest = [];
        if (reading.index >= (furthest[0]?.index ?? -1)) furthest.push(reading);
        const isOver = this.isOver(reading);
        if (isOver && reading.index === claim.route.length - 1)
          return { ...this.replayOf(reading), states: [reading.state] };
        const moves = isOver ? [] : this.claimed(reading).filter((move) => this.refusal(reading, move) < 0);
        for (const move of moves) {
          const next = this.after(reading, move);
          const key =
            readings.length + moves.length > 2
              ? `${next.index},${keyOfState(next.state, rule, maze, this.codecs)}`
              : undefined;
          if (onward.has(key)) continue;
          this.allow(BYTES_PER_READING);
          onward.set(key, next);
        }
      }
      readings = [...onward.values()];
    }
    return this.failure(furthest);
  }

  private after(before: Reading | undefined, { via, label, ...state }: Proposal): Reading {
    const passed = before && this.claim.hasEveryCell ? (via?.length ?? 0) : 0;
    const [index, moves] = before ? [before.index + passed + 1, before.moves + 1] : [0, 0];
    return { state, step: { cell: state.cell, via, label }, index, moves, before };
  }

  private isOver({ state, moves }: Reading): boolean {
    const { rule, maze } = this;
    return moves > 0 && Boolean(rule.reached ? rule.reached(state, maze) : maze.isFinish(state.cell));
  }

  /** Whether move `number`, made from this place in the route, is the one that is claimed. */
  private matches({ cell, via = [], label }: Proposal, index: number, number: number): boolean {
    const { route, hasEveryCell, labels } = this.claim;
    const passed = hasEveryCell && number > 0 ? via : [];
    if (
      route[index + passed.length + 1] !== cell ||
      passed.some((passedCell, at) => route[index + at + 1] !== passedCell)
    )
      return false;
    const claimedVia = this.claim.via?.[number - 1];
    if (claimedVia && claimedVia.join() !== via.join()) return false;
    return labels?.[number] === undefined || labels[number] === (label ?? null);
  }

  private proposals({ state }: Reading): Proposal[] {
    return proposalsOf(this.rule, state, this.maze, this.codecs);
  }

  private claimed(reading: Reading): Proposal[] {
    return this.proposals(reading).filter((move) => this.matches(move, reading.index, reading.moves + 1));
  }

  /** The index of the first condition that refuses a move, or -1. */
  private refusal({ state }: Reading, move: Proposal): number {
    return this.rule.conditions.findIndex((condition) =>
      isRefusal(condition.allows(state, move, this.maze), condition),
    );
  }

  private replayOf(last: Reading, mistake?: Mistake): Replay {
    const readings: Reading[] = [];
    for (let reading: Reading | undefined = last; reading; reading = reading.before) readings.push(reading);
    readings.reverse();
    return {
      steps: readings.map(({ step }) => step),
      trail: readings.map(({ state }) => state),
      index: last.index,
      mistake,
    };
  }

  private badStart(starts: readonly Proposal[]): Mistake {
    const { maze, claim, rule } = this;
    const problem = starts.some(({ cell }) => cell === claim.route[0])
      ? `no start has that ${rule.startLabel ?? 'label'}`
      : `the start is ${nameCells(starts.map(({ cell }) => maze.stop(cell)))}`;
    return { rule: START_SAYS, cells: [maze.stop(claim.route[0])], problem };
  }

  /** Why none of the readings that came furthest goes on. */
  private failure(readings: readonly Reading[]): Replay {
    const { rule, maze, claim } = this;
    const open = readings.filter((reading) => !this.isOver(reading));
    const reading = open[0] ?? readings[0];
    const { index, state } = reading;
    const hidden = open.length === 1 ? [rule.show?.(state, maze), ...memoriesInWords(rule, state, maze)] : [];
    const fail = (says: Says<Maze>, end: number, problem?: string): Replay => {
      const cells = claim.route.slice(index, end + 1).map((cell) => maze.stop(cell));
      const words = [...new Set(hidden), problem].filter(Boolean).join('; ');
      const move = end > index ? { move: reading.moves + 1 } : {};
      return this.replayOf(reading, { rule: quoted(says, maze), cells, ...(words && { problem: words }), ...move });
    };
    if (open.length === 0) return fail(rule.finishSays, index + 1, 'the route is over before this move');
    const legalMoves = (): Proposal[] =>
      open.flatMap((reading) => this.proposals(reading).filter((move) => this.refusal(reading, move) < 0));
    if (index === claim.route.length - 1) {
      const onward = legalMoves().map(({ cell, via, label }) => ({ cell, via, label }));
      return {
        ...fail(rule.finishSays, index, 'the route stops here, and is not over'),
        states: open.map((reading) => reading.state),
        onward,
      };
    }
    // Of several moves that fit, the one that keeps the most rules is likely the one that was meant.
    const [refused] = open
      .flatMap((reading) =>
        this.claimed(reading).map((move) => ({
          end: this.after(reading, move).index,
          by: this.refusal(reading, move),
        })),
      )
      .sort((one, other) => other.by - one.by);
    if (refused) return fail(rule.conditions[refused.by].says, refused.end);
    const legal = legalMoves();
    const span = claim.hasEveryCell ? (this.proposals(reading)[0]?.via?.length ?? 0) + 1 : 1;
    const rest = claim.route.slice(index + 1, index + 1 + span);
    if (rest.length < span && legal.some(({ via = [] }) => rest.every((cell, at) => via[at] === cell)))
      return fail(rule.finishSays, index + span, 'the route stops in the middle of this move');
    if (claim.hasEveryCell && legal.some(({ cell }) => cell === rest[0]))
      return fail(rule.says, index + 1, 'list every node that this move passes');
    if (legal.some(({ cell }) => rest.length === span && cell === rest[span - 1]))
      return fail(rule.says, index + span, 'a move ends there, but not by that way or with that label');
    const ends = nameCells(legal.map(({ cell }) => maze.stop(cell)));
    const says = isWalledOff(maze, state.cell, rest[0]) ? WALLS_SAY : rule.says;
    const problem = ends ? `the legal moves end on ${ends}` : 'there is no legal move';
    return { ...fail(says, index + span, problem), isNoMove: true };
  }
}

export const replay = (rule: WalkRule, maze: Maze, claim: Claim, allow: Allowance): Replay =>
  borrowing(allow, (borrowed) => new Replayer(rule, maze, claim, borrowed).run());
