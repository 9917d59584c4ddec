import type { Stop } from '../../base/grid.ts';
import { nameCells } from '../../base/name-cells.ts';
import { plural } from '../../base/words.ts';
import type { Analysis } from '../../core/puzzle-type.ts';
import { capitalised } from '../../core/says.ts';

type Figures = Partial<
  Record<'states' | 'onRoute' | 'trapped' | 'choices' | 'forcedOpening' | 'longestFalsePath' | 'backwardOnly', number> &
    Record<'shortestRoutes' | 'oneLonger' | 'twoLonger', number | string> &
    Record<'unreached' | 'backwardOnlyCells', Stop[]>
>;

/** `3 routes are`, with a count beyond 2^53 cut short. */
function counted(count: number | string, noun: string, singular: string, several: string): string {
  if (typeof count === 'string') return `about ${count[0]}.${count[1]} x 10^${count.length - 1} ${noun}s ${several}`;
  return count === 0 ? `no ${noun} ${singular}` : `${plural(count, noun)} ${count === 1 ? singular : several}`;
}

/** The analysis of a walk maze in sentences. `move` is what its length counts. */
export function narrateWalk(analysis: Analysis, move = 'move'): string[] {
  const { states, onRoute, trapped, choices, forcedOpening, longestFalsePath, ...more } = analysis as Figures;
  const { shortestRoutes, oneLonger, twoLonger, unreached, backwardOnly, backwardOnlyCells } = more;
  const sentences: string[] = [];
  const share = (count: number): string => (states ? ` (${Math.round((100 * count) / states)}%)` : '');
  if (states !== undefined) sentences.push(`${plural(states, 'state')} can be reached`);
  if (onRoute) {
    const solution = shortestRoutes === 1 ? 'the solution' : 'a shortest route';
    const offered =
      choices === undefined ? '' : `, and ${choices} of these ${choices === 1 ? 'offers' : 'offer'} a choice`;
    sentences.push(`${counted(onRoute, 'state', 'is', 'are')} on ${solution}${share(onRoute)}${offered}`);
    if (trapped !== undefined)
      sentences.push(
        trapped
          ? `${counted(trapped, 'state', 'is a trap', 'are traps')}${share(trapped)}, with no way to the finish`
          : 'there are no traps',
      );
  }
  if (forcedOpening !== undefined)
    sentences.push(
      forcedOpening ? `the opening is forced for ${plural(forcedOpening, move)}` : 'there is a choice from the start',
    );
  if (longestFalsePath !== undefined)
    sentences.push(
      longestFalsePath ? `the longest false path runs for ${plural(longestFalsePath, move)}` : 'there is no false path',
    );
  if (shortestRoutes !== undefined && shortestRoutes !== 1)
    sentences.push(`${counted(shortestRoutes, 'route', 'is', 'are')} shortest`);
  if (oneLonger !== undefined && twoLonger !== undefined) {
    const [one, two] = [oneLonger, twoLonger].map((count) => counted(count, 'route', 'is', 'are'));
    sentences.push(`${one} one ${move} longer than the best, and ${two} two longer`);
  }
  if (unreached)
    sentences.push(unreached.length > 0 ? `never reached: ${nameCells(unreached)}` : 'every place is reached');
  if (backwardOnly !== undefined) {
    const where = backwardOnlyCells?.length ? `, and only that solver comes to ${nameCells(backwardOnlyCells)}` : '';
    sentences.push(
      `${counted(backwardOnly, 'state', 'is', 'are')} met only by a solver who works back from the finish${where}`,
    );
  }
  return sentences.map((sentence) => `${capitalised(sentence)}.`);
}
