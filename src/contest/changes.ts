// What differs between two editions of a contest, and what that does to its solvers, in words for the organiser.
import { listed, plural, quote } from '../base/words.ts';
import type { Contest } from './contest.ts';
import { formatMoment } from './moments.ts';
import type { Settings } from './settings.ts';
import { type Placing, standingsOf } from './standings.ts';

/** The settings that bear on clocks and points. */
export type Term = 'minutes' | 'grading' | 'penalty' | 'opens' | 'closes';

const TERMS: readonly Term[] = ['minutes', 'grading', 'penalty', 'opens', 'closes'];

export const changedTerms = (before: Settings, after: Settings): Term[] =>
  TERMS.filter((term) => before[term] !== after[term]);

export function changeInWords(term: Term, before: Settings, after: Settings): string {
  const shown = (settings: Settings): string | number => {
    if (term !== 'opens' && term !== 'closes') return settings[term];
    const moment = settings[term];
    return moment === undefined ? 'none' : formatMoment(moment, after.timeZone);
  };
  return `"${term}" from ${shown(before)} to ${shown(after)}`;
}

export function effectsOnClocks(before: Contest, after: Contest, now: number): string[] {
  const counts = new Map<string, number>();
  for (const solver of before.store.solvers.values()) {
    const [had, has] = [before, after].map(({ clocks }) => clocks.timeLeft(solver, now));
    if (solver.started === undefined || had === has) continue;
    let effect = 'lengthens';
    if (has < had) effect = has === 0 ? 'stops' : 'shortens';
    else if (had === 0) effect = 'restarts';
    counts.set(effect, (counts.get(effect) ?? 0) + 1);
  }
  return [...counts].map(([effect, count]) => `${effect} the clock of ${plural(count, 'solver')}`);
}

function winnersOf(placings: readonly Placing[]): string {
  const names = placings.filter(({ rank, points }) => rank === 1 && points > 0).map(({ name }) => quote(name));
  return listed(names.sort()) || 'nobody';
}

export function effectsOnStandings(before: Contest, after: Contest, now: number): string[] {
  const [old, fresh] = [before, after].map((contest) => standingsOf(contest, now).solvers);
  const oldByName = new Map(old.map((placing) => [placing.name, placing]));
  const changing = (field: keyof Placing, words: string): string[] => {
    const { length } = fresh.filter((question) => question[field] !== oldByName.get(question.name)?.[field]);
    return length > 0 ? [`changes the ${words} of ${plural(length, 'solver')}`] : [];
  };
  const [oldWinners, newWinners] = [old, fresh].map(winnersOf);
  const isRenumbered = after.questions.some(({ name, number }) =>
    before.questions.some((question) => question.name === name && question.number !== number),
  );
  return [
    ...(isRenumbered ? ['gives puzzles other numbers than solvers have seen'] : []),
    ...changing('points', 'points'),
    ...changing('secondsLeft', 'tie-break'),
    ...changing('rank', 'rank'),
    ...(oldWinners === newWinners ? [] : [`puts ${newWinners} first in place of ${oldWinners}`]),
  ];
}
