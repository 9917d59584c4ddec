// The settings file: lines of `key: value`, as in a puzzle file.
import { Duration } from 'luxon';
import { InputError } from '../base/errors.ts';
import { oneOf, SettingsFile } from '../base/text/settings.ts';
import { quote } from '../base/words.ts';
import type { Paper } from '../publish/booklet/pages.ts';
import { readMoment, readZone } from './moments.ts';

export const KEYS = [
  'title',
  'notes',
  'minutes',
  'opens',
  'closes',
  'time-zone',
  'grading',
  'penalty',
  'paper',
  'proxy',
];
const LEAST_MINUTES = 0.01;
const MOST_MINUTES = 100_000;
const MOST_POINTS = 1_000_000;

export interface Settings {
  readonly title: string;
  readonly notes: readonly string[];
  readonly minutes: number;
  readonly opens?: number;
  readonly closes?: number;
  readonly timeZone?: string;
  readonly grading: 'hidden' | 'instant';
  readonly penalty: number;
  readonly paper: Paper;
  /** The origin at which solvers reach the proxy. */
  readonly proxy?: string;
}

export const settingsText = (
  title: string,
  timeZone: string,
): string => `// The settings of this contest. Start the server again after a change.

title: ${title}

// A paragraph for the front page and the booklets. Repeat the line for more.
notes:

// How long each solver has, from the moment that they press Start.
minutes: 120

// The window in which they may solve, each end written as 2027-02-27 18:00.
// Without "opens" it is open at once. Without "closes" it stays open until you
// end the contest on the organiser's page.
opens:
closes:

// The zone of those times, such as Europe/London, UTC or +05:30.
time-zone: ${timeZone}

// hidden: nobody learns what is right until the contest is over.
// instant: each key is marked at once.
grading: hidden

// With instant grading, the points that a puzzle loses for each wrong key.
penalty: 0

// The booklets' paper: a4 or letter.
paper: a4

// Behind a proxy, the address that solvers use, such as https://contest.example.org
proxy:
`;

/** A comma before three digits may divide thousands, so that is no number. */
const NUMBER = /\d+(?:\.\d+|,\d\d?(?!\d))?/.source;
const numberOf = (digits = '0'): number => Number(digits.replace(',', '.'));

const DURATION = new RegExp(
  [
    `^(?:(?<days>${NUMBER}) ?(?:d|days?),? ?(?:and )?)?`,
    `(?:(?<hours>${NUMBER}) ?(?:h|hrs?|hours?)\\.?,? ?(?:and )?)?`,
    `(?:(?<minutes>${NUMBER}) ?(?:(?:m|mins?|minutes?|'|分)\\.?,? ?(?:and )?|$))?`,
    `(?:(?<seconds>${NUMBER}) ?(?:s|secs?|seconds?)\\.?)?$`,
  ].join(''),
  'i',
);
const STOPWATCH = /^(?<hours>\d+):(?<minutes>[0-5]\d):(?<seconds>[0-5]\d)$/;

function readMinutes(text: string): number {
  // 1:30 and 1.30 h each have two readings.
  if (/^\d+:\d\d$|^\d+[.,](?!00|25|50)[0-5]\d ?h/i.test(text))
    throw new InputError(`${quote(text)} can be read in two ways; write it as in "90" or "1 h 30 min"`);
  const parts = (DURATION.exec(text) ?? STOPWATCH.exec(text))?.groups ?? {};
  const [days, hours, minutes, seconds] = [parts.days, parts.hours, parts.minutes, parts.seconds].map(numberOf);
  const total = minutes + Duration.fromObject({ days, hours, seconds }).as('minutes');
  if (total >= LEAST_MINUTES && total <= MOST_MINUTES) return total;
  throw new InputError(
    `${quote(text)} should be a number of minutes from ${LEAST_MINUTES} to ${MOST_MINUTES}, or a time such as "1 h 30 min"`,
  );
}

function readPoints(text: string): number {
  const digits = new RegExp(`^(${NUMBER}) ?(?:points?|pts?\\.?)?$`, 'i').exec(text)?.[1];
  if (digits && numberOf(digits) <= MOST_POINTS) return numberOf(digits);
  throw new InputError(`${quote(text)} should be a number of points from 0 to ${MOST_POINTS}`);
}

function origin(text: string): string {
  if (/^https?:\/\/[^/?#@]+\/?$/i.test(text) && URL.canParse(text)) return new URL(text).origin;
  throw new InputError(`${quote(text)} should be an address without a path, such as https://contest.example.org`);
}

export function readSettings(content: string | Uint8Array): Settings {
  const file = new SettingsFile(content, { keys: KEYS, repeatable: ['notes'], example: 'minutes: 120' });
  // The defaults open a contest at once, which a file that was cut short must not do.
  if (file.isEmpty) throw new InputError('this has no settings; write at least one, such as "minutes: 120"');
  const read = file.read.bind(file);
  const timeZone = read('time-zone', readZone);
  const opens = read('opens', (text) => readMoment(text, timeZone));
  const closes = read('closes', (text) => {
    const moment = readMoment(text, timeZone, read('opens', String));
    if (opens !== undefined && moment <= opens) throw new InputError(`${quote(text)} should be later than "opens"`);
    return moment;
  });
  const grading = read('grading', (text) => oneOf(text, ['hidden', 'instant'] as const)) ?? 'hidden';
  const penalty = read('penalty', (text) => {
    const points = readPoints(text);
    if (points > 0 && grading === 'hidden') throw new InputError('this needs "grading: instant"; else make it 0');
    return points;
  });
  return {
    title: file.texts('title')[0] ?? 'Puzzle contest',
    notes: file.texts('notes'),
    minutes: read('minutes', readMinutes) ?? 120,
    ...{ opens, closes, timeZone, grading },
    penalty: penalty ?? 0,
    paper: read('paper', (text) => oneOf(text, ['a4', 'letter'])) ?? 'a4',
    proxy: read('proxy', origin),
  };
}
