// The search plays tick by tick, for each side of the finish in turn, and turns back when some beam cannot finish in time over
// the unused sides. On a hard board it takes turns with clause learning, and the first of the two to finish decides.
import type { Allowance } from '../../../base/budget.ts';
import { Runner, type Task } from '../../shared/search/task.ts';
import { BeamLearning } from './beam-learning.ts';
import { routesOfTicks, type Ticks } from './beam-routes.ts';
import { BeamTimes, NEVER, type PhaseBoard } from './beam-times.ts';
import type { Collector } from './collector.ts';
import { Effort, FRAME_BYTES } from './effort.ts';
import { ALL_WAYS, countWays, sidesOf } from './ways.ts';

/** What the beams on one cell may do together, and the least time that they then need. */
interface Option {
  readonly sides: readonly number[];
  readonly time: number;
}

/** On a larger board, measuring the times anew at each tick costs more than it saves. */
const MOST_CELLS_REMEASURED = 40 * 40;
const HORIZON_GROWTH = 1.25;
/** A trial of a splitter gets its share of the ticks played so far, and is not worth making with fewer than this. */
const LEAST_TRIAL_STEPS = 500;
/** Most boards are played out in less time than it takes to write their formula. */
const TICKS_BEFORE_LEARNING = 2048;
const TICKS_PER_TURN = 64;

class PhaseSearch {
  private readonly board: PhaseBoard;
  private readonly collector: Collector<Ticks>;
  private readonly learning: BeamLearning | undefined;
  private readonly effort: Effort;
  private readonly times: BeamTimes;
  /** For each tick so far, the sides by which beams left their cells. */
  private readonly ticks: number[][] = [];
  private lastDirection = 0;
  /** A round offers the solutions that are longer than `searched`, and no longer than `horizon`. */
  private searched = 0;
  private horizon = 0;
  /** The least length that the round has put off. */
  private putOff = 1;
  private played = 0;

  constructor(
    board: PhaseBoard,
    sides: Int32Array,
    collector: Collector<Ticks>,
    allow: Allowance,
    learning?: BeamLearning,
  ) {
    this.learning = learning;
    this.board = board;
    this.collector = collector;
    this.effort = new Effort(allow);
    this.times = new BeamTimes(board, sides, this.effort);
  }

  /** Only solutions below this length are still to be found. */
  private get limit(): number {
    return this.learning?.isComplete ? 0 : this.collector.limit;
  }

  /**
   * Looks ever further ahead, since beams that miss each other can wander for very long before they are stuck. Between
   * rounds it closes those of the untried splitters that are of no use.
   */
  *run(untried = new Set<number>()): Task {
    const { board, times } = this;
    while (this.putOff < Math.min(NEVER, this.limit)) {
      const steps = this.played / untried.size;
      for (const splitter of steps < LEAST_TRIAL_STEPS ? [] : untried) {
        const isUsable = this.trySplitter(splitter, steps);
        if (isUsable !== undefined) untried.delete(splitter);
        if (isUsable !== false) continue;
        if (board.required.includes(splitter)) return;
        times.used[splitter] = ALL_WAYS;
      }
      this.searched = this.horizon;
      this.horizon = Math.max(this.putOff, Math.floor(HORIZON_GROWTH * this.horizon));
      this.putOff = NEVER;
      for (this.lastDirection = 0; this.lastDirection < 4; this.lastDirection++) {
        if (times.sideInto(board.finish, this.lastDirection) >= 0) yield this.advance(new Map([[board.start, 1]]));
      }
    }
  }

  /**
   * Whether beams could get from a splitter to the finish with no others about, if so many steps can tell. In any
   * solution that uses the splitter, they do.
   */
  private trySplitter(start: number, steps: number): boolean | undefined {
    let bytes = 0;
    const allow: Allowance = (amount) => {
      bytes += amount;
      this.effort.allow(amount);
    };
    const collector = {
      limit: NEVER,
      offer(): void {
        collector.limit = 0;
      },
    };
    const search = new PhaseSearch({ ...this.board, start, required: [] }, this.times.sides, collector, allow);
    const outcome = new Runner(search.run()).run(steps);
    allow(-bytes);
    allow(0);
    return collector.limit === 0 || (outcome === 'done' ? false : undefined);
  }

  /** Whether a solution that needs so many more ticks is for this round to find. */
  private admits(time: number): boolean {
    const length = this.ticks.length + time;
    if (length > this.horizon) this.putOff = Math.min(this.putOff, length);
    return length <= this.horizon && length < this.limit;
  }

  /** The options of the beams that came into a cell in these directions, quickest first. */
  private optionsAt(cell: number, arrived: number): Option[] {
    const { used, toFinish } = this.times;
    const arrows = this.board.arrows[cell];
    let only = 0;
    if (arrows === 0) only = arrived;
    else if (this.board.isSplitter[cell]) only = arrows;
    const options: Option[] = [];
    for (let ways = only || 1; ways <= (only || ALL_WAYS); ways++) {
      if (ways & used[cell] || (!only && (ways & ~arrows || countWays(ways) > countWays(arrived)))) continue;
      const sides: number[] = [];
      let time = 0;
      for (let direction = 0; direction < 4; direction++) {
        if (((ways >> direction) & 1) === 0) continue;
        sides.push(4 * cell + direction);
        time = Math.max(time, toFinish[4 * cell + direction]);
      }
      if (this.admits(time)) options.push({ sides, time });
    }
    return options.sort((one, other) => one.time - other.time);
  }

  /** Plays one tick in every way, from the cells that beams have reached and their directions on arrival. */
  private *advance(arrivals: ReadonlyMap<number, number>): Task {
    const { times, effort, board } = this;
    const isFirst = this.ticks.length === 0;
    const isSmall = board.arrows.length <= MOST_CELLS_REMEASURED;
    if (isSmall || isFirst) times.measure(this.lastDirection);
    const options = Array.from(arrivals, ([cell, ways]) => this.optionsAt(cell, ways));
    effort.spend(16 * options.length);
    if (options.some(({ length }) => length === 0)) return;
    const starts = options.flat().flatMap(({ sides }) => sides);
    const detour = board.required.length > 0 && (isSmall || isFirst) ? times.viaSplitters(starts, arrivals) : 0;
    const bytes = FRAME_BYTES * (4 + starts.length);
    effort.allow(bytes);
    const picks = options.map(() => 0);
    for (let place = 0; place < picks.length && this.admits(detour); ) {
      const picked = picks.map((pick, index) => options[index][pick]);
      const isUseful = picked.every(({ time }) => this.admits(time));
      effort.spend(picked.length);
      yield isUseful ? this.leave(picked.flatMap(({ sides }) => sides)) : undefined;
      for (place = 0; place < picks.length && ++picks[place] === options[place].length; place++) picks[place] = 0;
    }
    effort.allow(-bytes);
  }

  private *leave(beams: number[]): Task {
    const { ticks, board } = this;
    const { sides, used } = this.times;
    const arrivals = new Map<number, number>();
    for (const side of beams) {
      used[side >> 2] ^= 1 << (side & 3);
      arrivals.set(sides[side], (arrivals.get(sides[side]) ?? 0) | (1 << (side & 3)));
    }
    ticks.push(beams);
    this.played++;
    if (this.played >= TICKS_BEFORE_LEARNING && this.played % TICKS_PER_TURN === 0) yield this.learning?.takeTurn();
    if (!arrivals.has(board.finish)) yield this.advance(arrivals);
    else if (beams.length === 1 && ticks.length > this.searched && board.required.every((cell) => used[cell] > 0))
      this.collector.offer(ticks, ticks.length);
    ticks.pop();
    for (const side of beams) used[side >> 2] ^= 1 << (side & 3);
  }
}

/** Finds each way for the beams to end as one on the finish, as routes that between them show every beam. */
export function searchPhase(board: PhaseBoard, collector: Collector<number[][]>, allow: Allowance): Task {
  const sides = sidesOf(board, allow);
  const effort = new Effort(allow);
  const shared: Collector<Ticks> = {
    get limit() {
      return collector.limit;
    },
    offer(ticks, length) {
      // Both searches may come to one solution, with its beams in another order.
      const identity = ticks.map((beams) => beams.toSorted((one, other) => one - other)).join(' ');
      collector.offer(routesOfTicks(ticks, board.arrows, sides, effort), length, identity);
    },
  };
  if (board.arrows.length > MOST_CELLS_REMEASURED) return new PhaseSearch(board, sides, shared, allow).run();
  const splitters = new Set<number>();
  for (const [cell, splits] of board.isSplitter.entries()) if (splits && cell !== board.start) splitters.add(cell);
  const learning = new BeamLearning(board, sides, shared, allow);
  return new PhaseSearch(board, sides, shared, allow, learning).run(splitters);
}
