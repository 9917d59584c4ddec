import { pathToFileURL } from 'node:url';
import type { Case } from './cases.ts';
import { figure, type Pair, printTable, race, summary, timeOurs } from './measure.ts';

/** cspuz's build has this Zoo type, so it is measured there. */
const KNOWN_TO_CSPUZ = 'castle-wall';
const TRIVIAL_PUZZLE = 'type: akari\ngrid:\n.\n';

/** Times each puzzle beside a solver that runs clingo. The last column leaves out the time that clingo takes to start. */
export async function compareWithReferee(all: readonly Case[], module: string, seconds: number): Promise<void> {
  const { referee } = await import(pathToFileURL(module).href);
  const timeTheirs = (text: string): number => {
    const began = performance.now();
    referee(text, { max: 2, seconds });
    return performance.now() - began;
  };
  const start = Math.min(...Array.from({ length: 10 }, () => timeTheirs(TRIVIAL_PUZZLE)));
  const cases = all.filter(({ type }) => type !== KNOWN_TO_CSPUZ);
  for (let round = 0; round < 5; round++) for (const { text } of cases) timeOurs(text, seconds);
  const byType = new Map<string, Pair[]>();
  for (const { type, text } of cases) {
    const pair = await race(
      () => timeOurs(text, seconds),
      () => timeTheirs(text),
    );
    byType.set(type, [...(byType.get(type) ?? []), pair]);
  }
  const row = (name: string, pairs: readonly Pair[]): string[] => {
    const net = pairs.map(({ ours, theirs }) => ({ ours, theirs: Math.max(theirs - start, 1) }));
    return [name, ...summary(pairs), summary(net)[3]];
  };
  printTable(
    ['type', 'puzzles', 'ours, ms', 'clingo, ms', 'ratio', `without its ${figure(start)} ms start`],
    [...[...byType].map(([type, pairs]) => row(type, pairs)), row('all', [...byType.values()].flat())],
  );
}
