// A fresh process that checks and draws one puzzle, in turn with one that does nothing.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { parse } from 'mazewright';
import { type Case, isPublished } from './cases.ts';
import { COMMAND } from './command-line.ts';
import { figure, geometricMean, median, printTable } from './measure.ts';

const RUNS = 7;

function timeProcess(words: string[]): number {
  // These make every Node process slower to start, which would flatter the ratio.
  const env = { ...process.env, NODE_OPTIONS: undefined, NODE_EXTRA_CA_CERTS: undefined };
  const began = performance.now();
  const { status } = spawnSync(process.execPath, words, { env });
  if (status !== 0) throw new Error(`node ${words.join(' ')} ended with status ${status}`);
  return performance.now() - began;
}

/** Each type's first published 10x10 with one solution, or else its board in bench/boards/. */
function puzzleOf(type: string, cases: readonly Case[]): string {
  const published = cases.find((own) => {
    if (own.type !== type || !isPublished(own) || own.expect.count !== 1) return false;
    const { rows, columns } = parse(own.text);
    return rows === 10 && columns === 10;
  });
  return published?.text ?? readFileSync(`bench/boards/${type}.puzzle`, 'utf8');
}

export function timeColdStart(cases: readonly Case[], types: readonly string[] | undefined): void {
  const folder = mkdtempSync(join(tmpdir(), 'mazewright-bench-'));
  const file = join(folder, 'cold.puzzle');
  const timed = (types ?? readdirSync('bench/boards').map((name) => basename(name, '.puzzle'))).map((type) => {
    writeFileSync(file, puzzleOf(type, cases));
    const runs = Array.from({ length: RUNS }, () => [timeProcess([COMMAND, 'check', file]), timeProcess(['-e', '0'])]);
    const [ours, bare] = [0, 1].map((side) => median(runs.map((run) => run[side])));
    return { type, ours, bare, ratio: ours / bare };
  });
  rmSync(folder, { recursive: true });
  printTable(
    ['type', 'check, ms', 'node -e 0, ms', 'ratio'],
    timed.map(({ type, ours, bare, ratio }) => [type, figure(ours), figure(bare), `${figure(ratio)}x`]),
  );
  const ratios = timed.map(({ ratio }) => ratio);
  const within = ratios.filter((ratio) => ratio <= 3).length;
  console.log(`Mean: ${figure(geometricMean(ratios))}x. Within 3x: ${within} of ${ratios.length}.`);
}
