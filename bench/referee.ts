import { pathToFileURL } from 'node:url';
import type { Case } from './cases.ts';
import { figure, type Pair, printTable, race, summary, timeOurs } from './measure.ts';

/** cspuz's build has this Zoo type, so it is measured there. */
const KNOWN_TO_CSPUZ = 'castle-wall';
const TRIVIAL_PUZZLE = 'type: akari\ngrid:\n.\n';

/** Times each puzzle beside a solver that runs clingo, less the time that clingo takes to start. */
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
      () => timeTheirs(text) - start,
    );
    byType.set(type, [...(byType.get(type) ?? []), pair]);
  }
  printTable(
    ['type', 'puzzles', 'ours, ms', 'clingo, ms', 'ratio'],
    [
      ...[...byType].map(([type, pairs]) => [type, ...summary(pairs)]),
      ['all', ...summary([...byType.values()].flat())],
    ],
  );
  console.log(`clingo's times are less the ${figure(start)} ms that it takes to start.`);
}
