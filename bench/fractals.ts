import { runBatch } from './command-line.ts';
import { figure, printTable, seeded } from './measure.ts';

const numbers = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

const textOf = (ports: readonly unknown[], modules: readonly string[], rows: readonly string[], keys = ''): string =>
  `type: fractal\n${keys}\nports: ${ports.join(' ')}\nmodules: ${modules.join(' ')}\nwires:\n${rows.join('\n')}\n`;

/** Each pair of ports is joined by crossing the pair before it in two modules. */
function doubling(levels: number): string {
  const rows = numbers(levels).flatMap((level) => [
    `i${level + 1} A.i${level}`,
    `A.o${level} B.i${level}`,
    `B.o${level} o${level + 1}`,
  ]);
  const ports = numbers(levels + 1).flatMap((level) => [`i${level}`, `o${level}`]);
  return textOf(ports, ['A', 'B', 'C'], ['i0 o0', ...rows, `+ C.i${levels}`, `- C.o${levels}`]);
}

/** 64 ports and 16 modules, with each terminal in one row of this many. */
function random(perRow: number, keys = ''): string {
  const next = seeded(perRow);
  const modules = numbers(16).map((module) => `M${module}`);
  const terminals = [
    '+',
    '-',
    ...['', ...modules.map((module) => `${module}.`)].flatMap((prefix) => numbers(64).map((port) => prefix + port)),
  ];
  const shuffled = terminals
    .map((name) => ({ name, key: next() }))
    .sort((one, other) => one.key - other.key)
    .map(({ name }) => name);
  const rows = numbers(Math.floor(terminals.length / perRow)).map((row) =>
    shuffled.slice(row * perRow, (row + 1) * perRow).join(' '),
  );
  return textOf(numbers(64), modules, rows, keys);
}

export function timeFractals(): void {
  const mazes = {
    'doubling, 64 times': doubling(64),
    'random, rows of 2': random(2),
    'random, rows of 3': random(3),
    'random, rows of 8': random(8),
    'rows of 3, start-in: any': random(3, 'start-in: any'),
  };
  const rows = Object.entries(mazes).map(([name, text]) => {
    const [{ verdict, length = '', ms }] = runBatch([text]).results;
    return [name, verdict, String(length), figure(ms)];
  });
  printTable(['fractal', 'verdict', 'length', 'ms'], rows);
}
