import { UNLIMITED } from '../../base/budget.ts';
import { Heading } from '../../base/heading.ts';
import type { Counter, Game } from '../../core/play/game.ts';
import { capitalised, quoted, sentences } from '../../core/says.ts';
import type { Figure } from '../../picture/picture.ts';
import type { Solid } from '../../picture/solid.ts';
import type { Maze } from '../shared/board/maze.ts';
import { drawMaze, routeMarks } from '../shared/picture.ts';
import { onBoard } from '../shared/walker.ts';
import {
  countOf,
  distinct,
  isWait,
  legalPart,
  type Route,
  viewOfWalk,
  WALK,
  type Walker,
  walk,
} from '../shared/walker-game.ts';
import { namesOfPieces, pieceFields, pieceMarks } from './pieces.ts';
import { type Replay, replay } from './replay.ts';
import { memoriesInWords, proposalsOf, type State, startsOf, type WalkRule } from './rule.ts';
import { byMoves, solutionOf } from './solution.ts';

/** How a type shows its walker, where the words of `show` are too little. */
export interface Display<Own, Board> {
  facts?(state: Own, maze: Board): readonly string[];
  counters?(state: Own, maze: Board): readonly Counter[];
  /** Small figures beside the walker. */
  figures?(state: Own): readonly Figure[];
  solid?(state: Own, maze: Board, trail: readonly number[]): Solid;
}

const START = 'start ';
const AMONG_PIECES =
  'Click a marked place, or move with the arrow keys. Backspace or the right button takes a move back.';
const HOW_TO_WAIT = 'To wait, press Space or click where you stand.';

function factsOf(rule: WalkRule, display: Display<State, Maze>, states: readonly State[], maze: Maze): string[] {
  const inWords = (value: unknown): string =>
    value instanceof Heading || typeof value !== 'object' ? String(value ?? 'none') : JSON.stringify(value);
  const ownFields = Object.keys(rule.fields).filter((name) => !rule.memories?.some((memory) => memory.name === name));
  const fieldInWords = (state: State, name: string): string => {
    const field = pieceFields(rule).find((candidate) => candidate.name === name);
    return `${name}: ${field ? namesOfPieces(state, field, maze).join(' ') || 'none' : inWords(state[name])}`;
  };
  const told = states.map((state) => [
    ...(display.facts?.(state, maze) ??
      (rule.show ? [rule.show(state, maze)] : ownFields.map((name) => fieldInWords(state, name)))),
    ...memoriesInWords(rule, state, maze),
  ]);
  // A hidden choice leaves several states open.
  const facts =
    told[0]?.map((_, index) =>
      [...new Set(told.map((stateFacts) => stateFacts[index]))].filter(Boolean).join(', or '),
    ) ?? [];
  return [...new Set(facts)].filter(Boolean).map(capitalised);
}

export function playWalk(rule: WalkRule, maze: Maze, display: Display<State, Maze> = {}): Game<Route> {
  const follow = (route: Route, ...further: number[]): Replay => {
    const claim = {
      route: [...route.map(({ cell }) => cell), ...further],
      hasEveryCell: false,
      via: route.slice(1).map(({ via = [] }) => via),
      labels: route.map(({ label }) => label ?? null),
    };
    return replay(rule, maze, claim, UNLIMITED);
  };
  const pieces = pieceFields(rule).map(({ token }) => token);
  const walker: Walker = {
    ...onBoard(maze),
    // Among pieces a step back is a move like any other, and one that is refused needs its reason.
    retracts: pieces.length > 0 ? false : undefined,
    ahead: (route) => distinct(follow(route).onward ?? []),
    refusal(route, cell) {
      const { rule: says = quoted(rule.says, maze), problem } = follow(route, cell).mistake ?? {};
      return { rule: says, problem };
    },
  };
  const codecs = Object.values(rule.fields).map((field) => field.codec(maze, UNLIMITED));
  const starts = distinct(startsOf(rule, maze, codecs).map(({ cell, label }) => ({ cell, label })));
  const [first] = startsOf(rule, maze, codecs);
  const mayWait = proposalsOf(rule, first, maze, codecs).some((move) => isWait(first.cell, move));
  const help = sentences(pieces.length > 0 ? AMONG_PIECES : WALK.help, mayWait && HOW_TO_WAIT);
  return {
    start: [starts[0]],
    tools: [{ ...WALK, help }],
    apply: (route, gesture) =>
      gesture.kind === 'choose' && gesture.action.startsWith(START)
        ? { position: [starts[Number(gesture.action.slice(START.length))]] }
        : walk(walker, route, gesture),
    carry: (route, { columns }) =>
      columns === maze.columns
        ? legalPart(walker, starts.find(({ label }) => label === route[0].label) ?? starts[0], route)
        : [starts[0]],
    view(route) {
      const { mistake, states = [] } = follow(route);
      const solution = solutionOf(rule, maze, route);
      const [state] = states;
      const added = rule.memories?.map(({ name }) => state?.[name]).find((value) => value instanceof Heading);
      const heading = states.length === 1 ? (state.heading ?? added) : undefined;
      const token = {
        degrees: heading instanceof Heading ? heading.degrees : undefined,
        figures: state && display.figures?.(state),
      };
      const marks = routeMarks(maze, byMoves(rule, solution)).concat(state ? pieceMarks(rule, maze, state) : []);
      const view = viewOfWalk(walker, route, drawMaze(maze, marks, state && pieces), token);
      const otherStarts = (route.length === 1 ? starts : []).flatMap(({ cell, label }, index) => {
        const where = label === undefined ? `on ${maze.name(cell)}` : `with ${rule.startLabel ?? 'label'} ${label}`;
        return cell === route[0].cell && label === route[0].label
          ? []
          : { action: START + index, label: `Start ${where}` };
      });
      return {
        ...view,
        offers: [...(view.offers ?? []), ...otherStarts],
        facts: [countOf(route.length - 1), ...(mistake ? factsOf(rule, display, states, maze) : [])],
        counters: state && display.counters?.(state, maze),
        solid:
          state &&
          display.solid?.(
            state,
            maze,
            route.map(({ cell }) => cell),
          ),
        finished: mistake ? undefined : { solution, length: route.length - 1 },
      };
    },
  };
}
