// Hard puzzles in one fresh process, beside Simon Tatham's generators at their hardest level.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { COMMAND } from './command-line.ts';
import { figure, geometricMean, printTable } from './measure.ts';

/** Filling has no levels, so it is left out of the means. */
const PEERS = [
  ['slitherlink', 'loopy', 't0dh'],
  ['masyu', 'pearl', 'dt'],
  ['akari', 'lightup', 'b20s4d2'],
  ['fillomino', 'filling', ''],
] as const;

const BATCHES = [
  { size: '10x10', count: 20 },
  { size: '20x20', count: 3 },
];
/** A batch is stopped after so many seconds, and counted as that. */
const CAP = 60;

function secondsOf(program: string, words: readonly string[]): number {
  const began = performance.now();
  const { status, signal } = spawnSync(program, words, { stdio: 'ignore', timeout: 1000 * CAP });
  if (status !== 0 && !signal) throw new Error(`${program} ${words.join(' ')} ended with status ${status}`);
  return Math.min(CAP, (performance.now() - began) / 1000);
}

/** Returns false if Debian's sgt-puzzles is not installed. */
export function compareWithTatham(types: readonly string[] | undefined): boolean {
  const peers = PEERS.filter(([type]) => types?.includes(type) ?? true);
  if (peers.some(([, name]) => !existsSync(`/usr/games/sgt-${name}`))) return false;
  for (const { size, count } of BATCHES) {
    const order = ['--size', size, '--difficulty', 'hard', '--count', String(count), '--seed', '1', '--jobs', '1'];
    const timed = peers.map(([type, name, level]) => ({
      name: `${type} (${name})`,
      hasLevels: level !== '',
      ours: secondsOf(process.execPath, [COMMAND, 'generate', type, ...order]),
      theirs: secondsOf(`/usr/games/sgt-${name}`, ['--generate', String(count), `${size}${level}#1`]),
    }));
    printTable(
      [`${count} of ${size}`, 'ours, s', 'theirs, s', 'ours over theirs'],
      timed.map(({ name, ours, theirs }) => [name, figure(ours), figure(theirs), `${figure(ours / theirs)}x`]),
    );
    const ratios = timed.filter(({ hasLevels }) => hasLevels).map(({ ours, theirs }) => ours / theirs);
    console.log(`Over the games with levels: ${figure(geometricMean(ratios))}x.\n`);
  }
  console.log(`A batch is stopped at ${CAP} s, and counted as that.`);
  return true;
}
