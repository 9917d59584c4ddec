import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { generate } from 'mazewright';
import { PRINT_PEAK } from './command-line.ts';
import { bestOfStreaks, figure, printTable } from './measure.ts';

const PEER = '@sbj42/maze-generator';
const SIDE = 1000;
/** The second has ten times the cells. */
const SIDES = [SIDE, 3163];
const ALGORITHMS = ['tributaries', 'backtracker'];

/** The peak memory of a fresh process in bytes, with its output thrown away. */
export function peakOf(words: readonly string[]): number {
  const { stderr } = spawnSync(process.execPath, ['--import', PRINT_PEAK, ...words], {
    encoding: 'utf8',
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  return 1024 * Number(stderr.trim().split('\n').at(-1));
}

/** Above that of a 10x10. */
const bytesPerCell = (side: number, words: (side: number) => string[]): string =>
  figure((peakOf(words(side)) - peakOf(words(10))) / side ** 2);

export function compareWallGenerators(): void {
  const peer: { generate(width: number, height: number, options: object): unknown } = createRequire(import.meta.url)(
    PEER,
  );
  const cases = SIDES.flatMap((side) => ALGORITHMS.map((algorithm) => ({ side, algorithm })));
  const works = cases.map(
    ({ side, algorithm }) =>
      () =>
        generate('wall', { size: `${side}x${side}`, algorithm, seed: 1 }),
  );
  const [theirs, ...ours] = bestOfStreaks([() => peer.generate(SIDE, SIDE, {}), ...works]);
  const row = (name: string, side: number, ms: number, words: (side: number) => string[]): string[] => [
    name,
    `${side}x${side}`,
    figure(ms),
    figure((1e6 * ms) / side ** 2),
    side === SIDE ? `${figure(theirs / ms)}x` : '',
    bytesPerCell(side, words),
  ];
  printTable(
    ['method', 'size', 'ms', 'ns a cell', 'speed', 'bytes a cell'],
    [
      row(PEER, SIDE, theirs, (side) => ['-e', `require('${PEER}').generate(${side}, ${side}, {})`]),
      ...cases.map(({ side, algorithm }, index) =>
        row(algorithm, side, ours[index], (own) => [
          'dist/mazewright.js',
          'generate',
          'wall',
          '--size',
          `${own}x${own}`,
          '--algorithm',
          algorithm,
        ]),
      ),
    ],
  );
}
