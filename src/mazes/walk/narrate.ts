import { formatStop, type Stop } from '../../base/grid.ts';
import { nameCells } from '../../base/name-cells.ts';
import { listed, plural, printable } from '../../base/words.ts';
import type { Analysis } from '../../core/puzzle-type.ts';
import { capitalised } from '../../core/says.ts';
import { type Grade, shortOfHard } from './grade.ts';

type Sentence = string | false | undefined;

type Figures = Partial<
  Record<'states' | 'onRoute' | 'trapped' | 'choices' | 'forcedOpening' | 'longestFalsePath' | 'backwardOnly', number> &
    Record<'shortestRoutes' | 'oneLonger' | 'twoLonger', number | string> &
    Record<'unreached' | 'backwardOnlyCells', Stop[]> &
    Grade & { falsePath: { after: number; from: Stop; to: Stop } }
>;

/** `3 routes are`, with a count beyond 2^53 cut short. */
function counted(count: number | string, noun: string, singular: string, several: string): string {
  if (typeof count === 'string') return `about ${count[0]}.${count[1]} x 10^${count.length - 1} ${noun}s ${several}`;
  return count === 0 ? `no ${noun} ${singular}` : `${plural(count, noun)} ${count === 1 ? singular : several}`;
}

function ofStates({ states, onRoute, trapped, choices, shortestRoutes }: Figures): Sentence[] {
  const share = (count: number): string => (states ? ` (${Math.round((100 * count) / states)}%)` : '');
  const reached = states !== undefined && `${plural(states, 'state')} can be reached`;
  if (!onRoute) return [reached];
  const solution = shortestRoutes === 1 ? 'the solution' : 'a shortest route';
  const offered =
    choices === undefined ? '' : `, and ${choices || 'none'} of these ${choices > 1 ? 'offer' : 'offers'} a choice`;
  return [
    reached,
    `${counted(onRoute, 'state', 'is', 'are')} on ${solution}${share(onRoute)}${offered}`,
    trapped === 0 && 'there are no traps',
    !!trapped && `${counted(trapped, 'state', 'is a trap', 'are traps')}${share(trapped)}, with no way to the finish`,
  ];
}

function ofFalsePaths({ forcedOpening, longestFalsePath, falsePath }: Figures, move: string): Sentence[] {
  const name = (stop: Stop): string => printable(formatStop(stop));
  const parting = falsePath?.after ? `${name(falsePath.from)}, after move ${falsePath.after},` : 'the start';
  const where = falsePath ? `: it leaves the route at ${parting} and ends at ${name(falsePath.to)}` : '';
  return [
    forcedOpening === 0 && 'there is a choice from the start',
    !!forcedOpening && `the opening is forced for ${plural(forcedOpening, move)}`,
    longestFalsePath === 0 && 'there is no false path',
    !!longestFalsePath && `the longest false path runs for ${plural(longestFalsePath, move)}${where}`,
  ];
}

function ofRoutes({ shortestRoutes, oneLonger, twoLonger }: Figures, move: string): Sentence[] {
  const routes = (count: number | string): string => counted(count, 'route', 'is', 'are');
  return [
    shortestRoutes !== undefined && shortestRoutes !== 1 && `${routes(shortestRoutes)} shortest`,
    oneLonger !== undefined &&
      twoLonger !== undefined &&
      `${routes(oneLonger)} one ${move} longer than the best, and ${routes(twoLonger)} two longer`,
  ];
}

function ofPlaces({ unreached, backwardOnly, backwardOnlyCells }: Figures): Sentence[] {
  const where = backwardOnlyCells?.length ? `, and only that solver comes to ${nameCells(backwardOnlyCells)}` : '';
  return [
    unreached && (unreached.length > 0 ? `never reached: ${nameCells(unreached)}` : 'every place is reached'),
    backwardOnly !== undefined &&
      `${counted(backwardOnly, 'state', 'is', 'are')} met only by a solver who works back from the finish${where}`,
  ];
}

/** What keeps a maze with the score of a hard one from being hard. */
function whyNotHard(length: number, { effort = 0, backwardEffort, longestFalsePath }: Figures, move: string): Sentence {
  if (longestFalsePath === undefined) return false;
  const short = shortOfHard({ length, effort, backwardEffort, falsePath: longestFalsePath });
  const needs = [
    short.falsePath > 0 && `a false path of ${plural(longestFalsePath + short.falsePath, move)}`,
    short.backwards > 0 && `to take ${plural((backwardEffort ?? 0) + short.backwards, move)} backwards`,
  ].filter((need) => need !== false);
  return short.forwards <= 0 && needs.length > 0 && `to be hard, it needs ${listed(needs)}`;
}

function ofGrade(figures: Figures, move: string): Sentence[] {
  const { difficulty, score, effort, wasted, backwardEffort, forcedEnding } = figures;
  if (wasted === undefined || effort === undefined) return [];
  const length = effort - wasted;
  const forced = forcedEnding ? `, and has no choice for the first ${forcedEnding === 1 ? move : forcedEnding}` : '';
  return [
    `difficulty: ${difficulty}, with a score of ${score}`,
    `a solver who heads for the finish takes about ${plural(effort, move)}, where ${length} would do`,
    backwardEffort !== undefined && `one who works backwards takes about ${backwardEffort}${forced}`,
    whyNotHard(length, figures, move),
  ];
}

/** The analysis of a walk maze in paragraphs. `move` is what its length counts. */
export function narrateWalk(analysis: Analysis, move = 'move'): string[] {
  const figures = analysis as Figures;
  const paragraphs = [
    [...ofStates(figures), ...ofFalsePaths(figures, move), ...ofRoutes(figures, move), ...ofPlaces(figures)],
    ofGrade(figures, move),
  ];
  return paragraphs
    .map((sentences) => sentences.flatMap((sentence) => (sentence ? `${capitalised(sentence)}.` : [])).join(' '))
    .filter(Boolean);
}
