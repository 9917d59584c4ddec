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

/** 64 ports and 16 modules, with this many wires between random terminals, and a few more at + and -. */
function random(wires: number, keys = ''): string {
  const next = seeded(wires);
  const modules = numbers(16).map((module) => `M${module}`);
  const prefixes = ['', ...modules.map((module) => `${module}.`)];
  const terminal = (): string => prefixes[Math.floor(17 * next())] + Math.floor(64 * next());
  const rows = numbers(wires).map(() => `${terminal()} ${terminal()}`);
  const ends = ['+', '-'].map((end) => [end, ...numbers(3).map(terminal)].join(' '));
  return textOf(numbers(64), modules, [...ends, ...rows], keys);
}

export function timeFractals(): void {
  const mazes = {
    'doubling, 64 times': doubling(64),
    'random, 300 wires': random(300),
    'random, 500 wires': random(500),
    'random, 1000 wires': random(1000),
    'random, 10000 wires': random(10_000),
    '500 wires, start-in: any': random(500, 'start-in: any'),
  };
  const rows = Object.entries(mazes).map(([name, text]) => {
    const [{ verdict, length = '', ms }] = runBatch([text]).results;
    return [name, verdict, String(length), figure(ms)];
  });
  printTable(['fractal', 'verdict', 'length', 'ms'], rows);
}
