// The terms of a contest in words, for its front page and its booklets.
import { plural } from '../base/words.ts';
import { formatMoment } from './moments.ts';
import type { Settings } from './settings.ts';

export function windowInWords({ opens, closes, timeZone }: Settings): string[] {
  const ends = [
    opens !== undefined && `opens at ${formatMoment(opens, timeZone)}`,
    closes !== undefined && `closes at ${formatMoment(closes, timeZone)}`,
  ].filter(Boolean);
  return ends.length > 0 ? [`The contest ${ends.join(' and ')}.`] : [];
}

export function termsOf({ minutes, closes, grading, penalty }: Settings): string[] {
  const cut = closes === undefined ? '' : ', or until the contest closes if that is sooner';
  const cost = penalty > 0 ? ` Each wrong key takes ${plural(penalty, 'point')} off what that puzzle is worth.` : '';
  return [
    `You have ${plural(minutes, 'minute')} from the moment that you press Start${cut}. The clock cannot be paused.`,
    'For each puzzle, enter its answer key. Spaces and letter case do not matter. Put commas where the key has them: you are warned if it has the wrong shape.',
    grading === 'instant'
      ? `Each key is marked at once, and you may try again.${cost}`
      : 'You may change a key until your time ends, and the last one counts. Nothing is marked until the contest is over.',
    'The most points win. A tie goes to whoever had more time left at their last correct entry.',
  ];
}
