// A corpus of many genres: for each, its answers, its peak memory, and its times beside cspuz's.
import { InputError, parse } from 'mazewright';
import { type Case, isPublished, isWrong } from './cases.ts';
import { runBatch } from './command-line.ts';
import { Cspuz } from './cspuz.ts';
import {
  figure,
  geometricMean,
  LARGE_BOARD,
  type Pair,
  printTable,
  race,
  SLOW_MS,
  showProgress,
  summary,
  timeOurs,
} from './measure.ts';

const WARM_UP_SECONDS = 0.02;
/** If cspuz refuses so many of a genre's links before it takes one, it does not have the genre. */
const MOST_REFUSALS = 3;

interface Raced extends Pair {
  readonly isLarge: boolean;
}

interface Measured {
  readonly type: string;
  readonly cases: number;
  readonly wrong: readonly string[];
  readonly undecided: readonly string[];
  /** In ms, of the published ones. */
  readonly times: readonly number[];
  /** In MiB, of a fresh process that checks all the cases. */
  readonly peak: number;
  readonly pairs: readonly Raced[];
}

function canRead({ text }: Case): boolean {
  try {
    return Boolean(parse(text));
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** The times of those puzzles on which cspuz gives a verdict or runs out of time. */
async function raceCspuz(cspuz: Cspuz, cases: readonly Case[], seconds: number): Promise<Raced[]> {
  const pairs: Raced[] = [];
  for (const { text } of cases) timeOurs(text, WARM_UP_SECONDS);
  for (const [index, { text }] of cases.entries()) {
    if (index === MOST_REFUSALS && pairs.length === 0) break;
    let isRefused = false;
    const theirs = async (): Promise<number> => {
      const { ms, refusal } = await cspuz.solve(text, seconds);
      isRefused ||= refusal !== undefined;
      return ms;
    };
    const pair = await race(() => timeOurs(text, seconds), theirs);
    const { rows, columns } = parse(text);
    if (!isRefused) pairs.push({ ...pair, isLarge: rows * columns > LARGE_BOARD });
  }
  return pairs;
}

async function measure(cases: readonly Case[], cspuz: Cspuz | undefined, seconds: number): Promise<Measured> {
  const { results, peak } = runBatch(
    cases.map(({ text }) => text),
    seconds,
  );
  const links = cases.filter((own) => isPublished(own) && own.text.startsWith('http'));
  return {
    type: cases[0].type,
    cases: cases.length,
    wrong: cases.filter((own, index) => isWrong(own, results[index])).map(({ id }) => id),
    undecided: cases.filter((_, index) => results[index].verdict === 'undecided').map(({ id }) => id),
    times: results.filter((_, index) => isPublished(cases[index])).map(({ ms }) => ms),
    peak: peak / 1024,
    pairs: cspuz ? await raceCspuz(cspuz, links, seconds) : [],
  };
}

const named = (names: readonly string[]): string =>
  names.length === 0 ? '0' : `${names.length} (${names.join(', ')})`;

function reportRatios(genres: readonly Measured[], seconds: number): void {
  const ratioOf = ({ pairs }: Pick<Measured, 'pairs'>): number =>
    geometricMean(pairs.map(({ ours, theirs }) => theirs / ours));
  const pairs = genres.flatMap((genre) => genre.pairs);
  const capped = (side: keyof Pair): number => pairs.filter((pair) => pair[side] >= 1000 * seconds).length;
  const slower = genres.filter((genre) => ratioOf(genre) < 1).map(({ type }) => type);
  console.log(
    `Geometric mean of the ratios of ${genres.length} genres: ${figure(geometricMean(genres.map(ratioOf)))}x.`,
  );
  const large = genres
    .map((genre) => ({ pairs: genre.pairs.filter(({ isLarge }) => isLarge) }))
    .filter((genre) => genre.pairs.length > 0);
  console.log(`Above ${LARGE_BOARD} cells, in ${large.length} genres: ${figure(geometricMean(large.map(ratioOf)))}x.`);
  console.log(`Genres in which cspuz is the faster: ${named(slower)}.`);
  console.log(`Stopped at ${seconds} s and counted as that: ours ${capped('ours')}, cspuz ${capped('theirs')}.`);
}

function report(genres: readonly Measured[], seconds: number): void {
  const row = (name: string, own: readonly Measured[]): string[] => [
    name,
    String(own.reduce((sum, { cases }) => sum + cases, 0)),
    String(own.flatMap(({ times }) => times).length),
    String(own.flatMap(({ times }) => times).filter((ms) => ms > SLOW_MS).length),
    figure(Math.max(...own.flatMap(({ times }) => times))),
    figure(Math.max(...own.map(({ peak }) => peak))),
    ...summary(own.flatMap(({ pairs }) => pairs)),
  ];
  printTable(
    [
      'type',
      'cases',
      'published',
      `above ${SLOW_MS} ms`,
      'slowest, ms',
      'peak, MiB',
      'timed beside cspuz',
      'ours, ms',
      'cspuz, ms',
      'ratio',
    ],
    [...genres.map((genre) => row(genre.type, [genre])), row('all', genres)],
  );
  const wrong = genres.flatMap((genre) => genre.wrong);
  console.log(`Wrong: ${named(wrong)}. Undecided: ${named(genres.flatMap(({ undecided }) => undecided))}.`);
  if (wrong.length > 0) process.exitCode = 1;
  const raced = genres.filter(({ pairs }) => pairs.length > 0);
  if (raced.length > 0) reportRatios(raced, seconds);
}

export async function measureGenres(
  all: readonly Case[],
  cspuzFolder: string | undefined,
  seconds: number,
): Promise<void> {
  const readable = all.filter(canRead);
  const types = [...new Set(readable.map(({ type }) => type))];
  const cspuz = cspuzFolder ? new Cspuz(cspuzFolder) : undefined;
  const genres: Measured[] = [];
  for (const type of types) {
    showProgress(genres.length, types.length);
    genres.push(
      await measure(
        readable.filter((own) => own.type === type),
        cspuz,
        seconds,
      ),
    );
  }
  showProgress(0, 0);
  await cspuz?.close();
  if (genres.length > 0) report(genres, seconds);
  const unread = all.filter((own) => !readable.includes(own));
  if (unread.length === 0) return;
  console.log(
    `Cases that cannot be read: ${unread.length}, of ${[...new Set(unread.map(({ type }) => type))].join(', ')}.`,
  );
  process.exitCode = 1;
}
