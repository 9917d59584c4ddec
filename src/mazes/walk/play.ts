import { UNLIMITED } from '../../base/budget.ts';
import type { Game } from '../../core/play/game.ts';
import { quoted, sentences } from '../../core/says.ts';
import type { Maze } from '../shared/board/maze.ts';
import { drawMaze, routeMarks } from '../shared/picture.ts';
import { onBoard } from '../shared/walker.ts';
import {
  countOf,
  distinct,
  isWait,
  legalPart,
  REAL_STEPS_BACK,
  type Route,
  viewOfWalk,
  WALK,
  type Walker,
  walk,
} from '../shared/walker-game.ts';
import { type Display, StateDisplay } from './display.ts';
import { pieceFields, pieceMarks } from './pieces.ts';
import { keyOfState, type Replay, replay } from './replay.ts';
import { proposalsOf, type State, startsOf, type WalkRule } from './rule.ts';
import { byMoves, solutionOf } from './solution.ts';
import { type Start, withStartChoice } from './start-choice.ts';

const HOW_TO_WAIT = 'To wait, press Space or click where you stand.';

export function playWalk(rule: WalkRule, maze: Maze, display: Display<State, Maze> = {}): Game<Route> {
  const replayed = (route: Route, ...further: number[]): Replay => {
    const claim = {
      route: [...route.map(({ cell }) => cell), ...further],
      hasEveryCell: false,
      via: route.slice(1).map(({ via = [] }) => via),
      labels: route.map(({ label }) => label ?? null),
    };
    return replay(rule, maze, claim, UNLIMITED);
  };
  const known = new WeakMap<Route, Replay>();
  const follow = (route: Route): Replay => {
    if (!known.has(route)) known.set(route, replayed(route));
    return known.get(route) as Replay;
  };
  const codecs = Object.values(rule.fields).map((field) => field.codec(maze, UNLIMITED));
  const keysOf = ({ states = [] }: Replay): string[] => states.map((state) => keyOfState(state, rule, maze, codecs));
  const shown = new StateDisplay(rule, maze, display);
  const pieces = pieceFields(rule).map(({ token }) => token);
  const walker: Walker = {
    ...onBoard(maze),
    refusesStepBack: pieces.length > 0,
    ahead: (route) => distinct(follow(route).onward ?? []),
    isRealStepBack(route, step) {
      const earlier = keysOf(follow(route.slice(0, -1)));
      const after = follow([...route, step]);
      return !after.mistake || keysOf(after).some((key) => !earlier.includes(key));
    },
    refusal(route, cell) {
      const { mistake, isNoMove } = replayed(route, cell);
      const { states = [], onward } = follow(route);
      if (!onward) return { rule: quoted(rule.finishSays, maze) };
      const ends = isNoMove && onward.length > 0 ? ['a move can end only on a ringed place'] : [];
      const problem = [...shown.reminders(states), ...ends].join('; ') || undefined;
      return { rule: mistake?.rule ?? quoted(rule.says, maze), problem };
    },
  };
  const states = startsOf(rule, maze, codecs);
  const starts = distinct(states.map(({ cell, label }) => ({ cell, label }))).map((step, _, all): Start => {
    const state = states.find(({ cell, label }) => cell === step.cell && label === step.label) as State;
    const words = [
      all.some(({ cell }) => cell !== step.cell) && `on ${maze.name(step.cell)}`,
      step.label !== undefined && `with ${rule.startLabel ?? 'label'} ${step.label}`,
    ];
    return { step, words: display.start?.(state, maze) ?? (words.filter(Boolean).join(' ') || 'with no label') };
  });
  const mayWait = proposalsOf(rule, states[0], maze, codecs).some((move) => isWait(states[0].cell, move));
  const hasMemory = codecs.length > 0;
  const game: Game<Route> = {
    start: [starts[0].step],
    tools: [{ ...WALK, help: sentences(WALK.help, hasMemory && REAL_STEPS_BACK, mayWait && HOW_TO_WAIT) }],
    apply: (route, gesture) => walk(walker, route, gesture),
    carry(route, { columns }) {
      const { step } =
        starts.find(({ step }) => step.cell === route[0]?.cell && step.label === route[0].label) ?? starts[0];
      return columns === maze.columns && route.length > 0 ? legalPart(walker, step, route) : [step];
    },
    view(route) {
      const { mistake, states: open = [] } = follow(route);
      const solution = solutionOf(rule, maze, route);
      const [state] = open;
      const marks = routeMarks(maze, byMoves(rule, solution)).concat(state ? pieceMarks(rule, maze, state) : []);
      const picture = drawMaze(maze, marks, state && pieces);
      const trail = route.map(({ cell }) => cell);
      return {
        ...viewOfWalk(walker, route, picture, { isOver: !mistake, token: shown.token(open) }),
        facts: [countOf(route.length - 1), ...(mistake ? shown.facts(open) : [])],
        counters: shown.counters(open),
        solid: shown.solid(open, trail),
        finished: mistake ? undefined : { solution, length: route.length - 1 },
      };
    },
  };
  if (starts.length === 1) return game;
  const { cell } = states[0];
  const unchosen = { picture: drawMaze(maze), walker: walker.place(cell), solid: shown.solid(states, [cell]) };
  return withStartChoice(game, walker, starts, unchosen);
}
