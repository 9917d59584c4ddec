// All that a solver has put on a board: marks, colours, and the trials that are open.
import type { TrialAction } from '../../core/play/game.ts';
import type { Position } from './position.ts';

/** The hue of each thing that is coloured, by keys such as `3,5 cell`. */
export type Colours = Readonly<Record<string, string>>;

export interface Notes {
  readonly marks: Position;
  readonly colours: Colours;
}

export interface Work extends Notes {
  /** What there was when each trial began, the first trial first. */
  readonly trials: readonly Notes[];
}

/** As it is stored: the marks, and beside them `colours` and `trials` if there are any. */
export type StoredWork = Readonly<Record<string, unknown>>;

/** Mostly there are only marks, and on a large board those are slow to copy. */
export function readWork(stored: StoredWork): Work {
  if (!stored.colours && !stored.trials) return { marks: stored as Position, colours: {}, trials: [] };
  const { colours = {}, trials = [], ...marks } = stored;
  return { marks, colours, trials } as Work;
}

export function writeWork({ marks, colours, trials }: Work): StoredWork {
  const more = { ...(Object.keys(colours).length > 0 && { colours }), ...(trials.length > 0 && { trials }) };
  return Object.keys(more).length > 0 ? { ...marks, ...more } : marks;
}

export function afterTrialAction(work: Work, action: TrialAction): Work {
  const { marks, colours, trials } = work;
  if (action === 'begin trial') return { ...work, trials: [...trials, { marks, colours }] };
  if (action === 'accept trial') return { ...work, trials: trials.slice(0, -1) };
  return action === 'reject trial' ? { ...work, ...trials.at(-1), trials: trials.slice(0, -1) } : work;
}

/** The trial, from 1, in which the mark with this key was made. It is 0 for one from before them all. */
export const trialOf = ({ marks, trials }: Work, key: string): number =>
  1 + trials.findLastIndex((before) => before.marks[key] !== marks[key]);
