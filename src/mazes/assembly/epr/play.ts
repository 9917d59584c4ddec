import type { Game } from '../../../core/play/game.ts';
import { checkedWalker, neighboursIn } from '../../shared/walker.ts';
import { countOf, legalPart, type Route, viewOfWalk, WALK, type Walker, walk } from '../../shared/walker-game.ts';
import type { Draw, Inspection } from '../mechanics.ts';
import { objectionTo, type Sentences } from '../play.ts';
import { pointsOf } from '../steps.ts';
import { type EprMaze, numberAt, pairsOf } from './board.ts';
import { type EprRule, inspectEpr } from './check.ts';

interface Position {
  /** A cell of each pair that has been set. */
  readonly horizontal: readonly number[];
  readonly route: Route;
}

const FLIP = 'flip ';

export function playEpr(maze: EprMaze, rules: Sentences<EprRule>, draw: Draw): Game<Position> {
  const pairs = pairsOf(maze);
  const pairOf = (cell: number): readonly number[] | undefined => pairs.find((pair) => pair.includes(cell));

  /** A pair that has not been set is set by the step that first comes to it. */
  function settled(horizontal: readonly number[], route: readonly number[]): number[] {
    const all = [...horizontal];
    for (const [index, cell] of route.entries()) {
      const pair = pairOf(cell);
      const neighbour = route[index - 1] ?? route[1];
      if (!pair || neighbour === undefined || pair.some((member) => all.includes(member))) continue;
      all.push(maze.stop(cell)[0] === maze.stop(neighbour)[0] ? cell : pair[0] + pair[1] - cell);
    }
    return all;
  }

  function inspect(horizontal: readonly number[], route: readonly number[]): Inspection<EprRule> {
    const set = settled(horizontal, route);
    return inspectEpr(maze, { route, horizontal: pairs.map(([one, other]) => (set.includes(other) ? other : one)) });
  }

  const walkerFor = (horizontal: readonly number[]): Walker =>
    checkedWalker(maze, neighboursIn(maze), (cells) => {
      const { fault } = inspect(horizontal, cells);
      return fault?.move === undefined ? undefined : objectionTo(fault, rules, maze);
    });

  function flipped({ horizontal, route }: Position, cell: number, [one, other]: readonly number[]): Position {
    const before = settled(
      horizontal,
      route.map((step) => step.cell),
    ).find((chosen) => chosen === one || chosen === other);
    const after = [
      ...horizontal.filter((chosen) => chosen !== before),
      before === undefined ? cell : one + other - before,
    ];
    return { horizontal: after, route: legalPart(walkerFor(after), route[0], route) };
  }

  return {
    start: { horizontal: [], route: [{ cell: maze.start }] },
    tools: [
      {
        name: 'Walk',
        help: `${WALK.help} A pair that you walk into is set to suit. Click any other number to flip its pair.`,
      },
    ],
    apply(position, gesture) {
      const walker = walkerFor(position.horizontal);
      const isFlip = gesture.kind === 'choose' && gesture.action.startsWith(FLIP);
      let cells: readonly number[] = [];
      if (isFlip) cells = [Number(gesture.action.slice(FLIP.length))];
      else if (gesture.kind === 'stroke' && gesture.isEnded) cells = walker.cellsAlong(gesture.places);
      // The right button flips a number even where a click would walk to it.
      const isMove =
        gesture.kind === 'stroke' &&
        !gesture.isSecondary &&
        [...walker.ahead(position.route), position.route.at(-2)].some((step) => step?.cell === cells[0]);
      const pair = cells.length === 1 && !isMove && pairOf(cells[0]);
      if (pair) return { position: flipped(position, cells[0], pair) };
      const { position: route, refusal } = walk(walker, position.route, gesture);
      return { position: { ...position, route }, refusal };
    },
    view({ horizontal, route }) {
      const cells = route.map(({ cell }) => cell);
      const { fault, solution } = inspect(horizontal, cells);
      const picture = draw({ route: solution.route, horizontal: pointsOf(maze, settled(horizontal, cells)) });
      const view = viewOfWalk(walkerFor(horizontal), route, picture, { isOver: !fault });
      const flips = pairs.map(([cell]) => ({ action: FLIP + cell, label: `Flip ${numberAt(maze, cell)}` }));
      return {
        ...view,
        offers: [...(view.offers ?? []), ...flips],
        facts: [countOf(cells.length - 1, 'Steps')],
        finished: fault ? undefined : { solution, length: cells.length - 1 },
      };
    },
  };
}
