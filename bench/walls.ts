import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { check, generate } from 'mazewright';
import { COMMAND, PRINT_PEAK } from './command-line.ts';
import { bestOfStreaks, figure, printTable, timed } from './measure.ts';

const PEER = '@sbj42/maze-generator';
const SIDE = 1000;
/** The second has ten times the cells. */
const SIDES = [SIDE, 3163];
const ALGORITHMS = ['tributaries', 'backtracker'];

const METHODS = [...ALGORITHMS, 'wilson', 'kruskal', 'prim'];
/** About 100,000 cells, and ten times as many. */
const TILING_SIZES = {
  square: ['316x316', '1000x1000'],
  hex: ['316x316', '1000x1000'],
  triangle: ['316x316', '1000x1000'],
  polar: ['134', '424'],
  weave: ['316x316', '1000x1000'],
};

const cpuClock = (): number => Object.values(process.cpuUsage()).reduce((sum, micros) => sum + micros) / 1000;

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

/** The nanoseconds of CPU time that a cell takes in a small maze and in a large one: the least of three seeds. */
function timeTilings(): void {
  const rows = Object.entries(TILING_SIZES).map(([tiling, sizes]) => {
    const columns = sizes.map((size) => {
      const make = (seed: number, algorithm?: string) => generate('wall', { size, seed, algorithm, set: { tiling } });
      const puzzle = make(1);
      const cells = check(puzzle, { explain: true }).analysis?.cells as number;
      const works = [...METHODS.map((method) => (seed: number) => make(seed, method)), () => check(puzzle)];
      return works.map((work) => (1e9 * Math.min(...[1, 2, 3].map((seed) => timed(() => work(seed))[1]))) / cells);
    });
    return [tiling, ...columns[0].map((small, index) => `${figure(small)}, ${figure(columns[1][index])}`)];
  });
  printTable(['tiling', ...METHODS, 'check'], rows);
}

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
  const [theirs, ...ours] = bestOfStreaks([() => peer.generate(SIDE, SIDE, {}), ...works], cpuClock);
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
          COMMAND,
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
  timeTilings();
}
