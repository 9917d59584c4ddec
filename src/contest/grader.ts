// What entries are worth. Nothing of this is stored, so it always follows the organiser's acts.
import { matches, type Reading, readEntry } from './keys.ts';
import type { Question } from './material.ts';
import type { Settings } from './settings.ts';
import type { Entry, Solver, Store } from './store.ts';

export type Grade = 'right' | 'accepted' | 'wrong' | 'misshapen' | 'empty';

export interface Score {
  /** The entry that stands. */
  readonly entry?: Entry;
  readonly isSolved: boolean;
  /** Since when it has been right without a break, so that typing it another way costs nothing in a tie. */
  readonly solvedAt?: number;
  readonly wrongTries: number;
  readonly points: number;
}

/** Points may have fractions, whose sums must still tie. */
export const rounded = (points: number): number => Math.round(points * 1e6) / 1e6;

export class Grader {
  private readonly settings: Settings;
  private readonly store: Store;
  private readonly readings = new WeakMap<Entry, Reading>();

  constructor(settings: Settings, store: Store) {
    this.settings = settings;
    this.store = store;
  }

  isVoid({ name }: Question): boolean {
    return this.store.acts.findLast((act) => act.puzzle === name)?.kind === 'void';
  }

  mark(entry: Entry, question: Question): Grade {
    if (entry.key === '') return 'empty';
    const { normal } = this.read(entry, question);
    if (normal !== undefined && matches(normal, question.normalKey)) return 'right';
    if (this.store.acts.findLast((act) => act.entry === entry.id)?.kind === 'accept') return 'accepted';
    return normal === undefined ? 'misshapen' : 'wrong';
  }

  score(solver: Solver, question: Question): Score {
    const { grading } = this.settings;
    const entries = solver.entries.filter(({ puzzle }) => puzzle === question.name);
    const isGood = (attempt: Entry): boolean => ['right', 'accepted'].includes(this.mark(attempt, question));
    const entry = (grading === 'instant' && entries.find(isGood)) || entries.at(-1);
    if (!entry) return { isSolved: false, wrongTries: 0, points: 0 };
    const tried = grading === 'instant' ? entries.slice(0, entries.indexOf(entry) + 1) : [];
    const wrong = tried.filter((attempt) => this.mark(attempt, question) === 'wrong');
    const wrongTries = new Set(wrong.map((attempt) => this.read(attempt, question).normal)).size;
    const isSolved = isGood(entry);
    const points = isSolved && !this.isVoid(question) ? this.worth(question, wrongTries) : 0;
    const first = grading === 'instant' ? entry : entries[entries.findLastIndex((attempt) => !isGood(attempt)) + 1];
    return { entry, isSolved, solvedAt: isSolved ? first.at : undefined, wrongTries, points };
  }

  worth({ points }: Question, wrongTries: number): number {
    return Math.max(0, rounded(points - this.settings.penalty * wrongTries));
  }

  /** What is wrong with the shape of an entry, if anything. */
  faultOf(entry: Entry, question: Question): string | undefined {
    return this.read(entry, question).fault;
  }

  private read(entry: Entry, { shape }: Question): Reading {
    const reading = this.readings.get(entry) ?? readEntry(entry.key, shape);
    this.readings.set(entry, reading);
    return reading;
  }
}
