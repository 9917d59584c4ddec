// Each layer on a board of the usual size, and on one with about ten times the cells.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { boardOf, FAMILIES } from './large-boards.ts';
import type { Cost } from './large-worker.ts';
import { figure, printTable } from './measure.ts';

const WORKER = fileURLToPath(new URL('large-worker.js', import.meta.url));

function costOf(input: string, seconds: number): Cost {
  return JSON.parse(
    execFileSync(process.execPath, ['--single-threaded', WORKER, String(seconds)], { input, encoding: 'utf8' }),
  );
}

/** `only` has words from the names of the boards to measure. */
export function measureLargeBoards(only: readonly string[] | undefined, seconds: number): void {
  const families = Object.entries(FAMILIES).filter(([name]) => only?.some((word) => name.includes(word)) ?? true);
  const rows = families.map(([name, family]) => {
    const [usual, large] = family.sides.map((side) => costOf(boardOf(family, side), seconds));
    const times = usual.milliseconds.map((time, step) => {
      const longer = large.milliseconds[step];
      return `${figure(time)}, ${figure(longer)} (${figure(longer / time)}x)`;
    });
    const memory = [usual, large].map(({ megabytes }) => figure(megabytes)).join(', ');
    return [name, family.sides.join(', '), `${usual.verdict}, ${large.verdict}`, ...times, memory];
  });
  printTable(['layer and type', 'sides', 'verdicts', 'read, ms', 'check, ms', 'draw, ms', 'memory, MB'], rows);
}
