import { formatPoint, parsePoint, type Size } from '../../base/grid.ts';
import { pace } from '../../base/pace.ts';
import { boardKey, choice, type Key, type ValueKey, valueKey, yesOrNo } from '../../core/keys.ts';
import { placeInWords } from './words.ts';

/** Only the whole board can tell whether a stop is on it, so these keys are tidied as they are read and judged later. */
export function stopsKey(looks: string, means: string, most = Number.POSITIVE_INFINITY): ValueKey<string> {
  return valueKey(looks, means, (text: string, { rows }: Size) => {
    const stops: string[] = [];
    // A very long route has few different stops, and each is held once.
    const tidied = new Map<string, string>();
    for (const [word] of text.matchAll(/[^\s,;]+/g)) {
      pace();
      let stop = tidied.get(word);
      if (stop === undefined) {
        const point = rows > 0 ? parsePoint(word) : undefined;
        stop = point ? formatPoint(point) : word;
        tidied.set(word, stop);
      }
      stops.push(stop);
    }
    return stops.length > most ? undefined : stops.join(' ');
  });
}

const ONE_STOP = 'a place such as r1c2, or the name of a node';

const START_KEY = boardKey(
  stopsKey(ONE_STOP, 'the start, where no S marks it', 1),
  (stop) => `start at ${placeInWords(stop)}`,
);
const FINISH_KEY = boardKey(
  stopsKey(ONE_STOP, 'the finish or several, where no F marks them'),
  (stops) => `finish at ${stops.split(' ').map(placeInWords).join(' or ')}`,
);

export interface KeyChoices {
  readonly hasFinish: boolean;
  readonly isReversible: boolean;
  readonly takesRoutes: boolean;
  readonly takesTies: boolean;
}

/** The keys that say what a maze of any family is meant to be. */
export function goalKeys(takesRoutes: boolean): Record<string, Key> {
  const intended = takesRoutes
    ? stopsKey('a length, or a route such as r1c1 r2c1', 'what the shortest solution is meant to be')
    : valueKey('a whole number', 'the length that the shortest solution is meant to have', (text) =>
        /^\d*$/.test(text) ? text : undefined,
      );
  return {
    intended: boardKey(intended),
    also: boardKey(
      valueKey('key=value pairs', 'a further goal on this board, with those keys changed; may be repeated', String),
    ),
    locked: boardKey(stopsKey('cells or nodes', 'what must stay as it is')),
  };
}

/** The keys of every maze on a board. */
export function mazeKeys({ hasFinish, isReversible, takesRoutes, takesTies }: KeyChoices): Record<string, Key> {
  return {
    start: START_KEY,
    ...(hasFinish && { finish: FINISH_KEY }),
    ...(isReversible && {
      reverse: boardKey(yesOrNo('whether start and finish are swapped'), () => 'start and finish swapped'),
    }),
    ...goalKeys(takesRoutes),
    ...(takesTies && { ties: boardKey(choice('whether several routes may be shortest', 'forbidden', 'allowed')) }),
  };
}
