// This build beside an earlier one, in one process, so that a change that slows the engine shows.
import { pathToFileURL } from 'node:url';
import * as current from 'mazewright';
import type { Case } from './cases.ts';
import { figure, type Pair, printTable, race, showProgress, summary, timed } from './measure.ts';

type Library = Pick<typeof current, 'check' | 'parse' | 'generate'>;

const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
const TIMEOUT = 120;

const load = (folder: string): Promise<Library> => import(pathToFileURL(`${folder}/dist/index.js`).href);

function timeCheck({ check, parse }: Library, text: string): number {
  const began = performance.now();
  check(parse(text));
  return performance.now() - began;
}

function report(pairs: ReadonlyMap<string, Pair[]>): void {
  const rows = [...pairs, ['all', [...pairs.values()].flat()] as const].map(([type, own]) => [type, ...summary(own)]);
  printTable(['type', 'puzzles', 'now, ms', 'earlier, ms', 'speed'], rows);
}

export async function checkBesideEarlier(cases: readonly Case[], folder: string): Promise<void> {
  const earlier = await load(folder);
  for (const { text } of cases) for (const library of [current, earlier]) timeCheck(library, text);
  const pairs = new Map<string, Pair[]>();
  for (const [index, { type, text }] of cases.entries()) {
    showProgress(index, cases.length);
    const pair = await race(
      () => timeCheck(current, text),
      () => timeCheck(earlier, text),
    );
    pairs.set(type, [...(pairs.get(type) ?? []), pair]);
  }
  report(pairs);
}

/** One seed may give the two builds different puzzles, so only the mean of many says anything. */
export async function generateBesideEarlier(types: readonly string[], folder: string, seeds: number): Promise<void> {
  const earlier = await load(folder);
  const pairs = new Map<string, Pair[]>(types.map((type) => [type, []]));
  for (const type of types) {
    for (let seed = 1; seed <= seeds; seed++) {
      const options = { seed, difficulty: DIFFICULTIES[seed % DIFFICULTIES.length], timeout: TIMEOUT };
      const [ours, theirs] = [current, earlier].map(({ generate }) => 1000 * timed(() => generate(type, options))[1]);
      pairs.get(type)?.push({ ours, theirs });
    }
  }
  report(pairs);
  const total = (side: keyof Pair): number => [...pairs.values()].flat().reduce((sum, pair) => sum + pair[side], 0);
  console.log(
    `In all ${figure(total('ours') / 1000)} s of CPU time now, and ${figure(total('theirs') / 1000)} s earlier.`,
  );
}
