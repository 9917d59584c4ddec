// Damaged input for each reader, in a process with a cap on its memory and its CPU time.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import type { Trial } from './fuzz-worker.ts';
import { figure, printTable } from './measure.ts';

const INPUTS = 600;
const HEAP_MEGABYTES = 256;
const WORKER = fileURLToPath(new URL('fuzz-worker.js', import.meta.url));

function runWorker(seconds: number, ...words: string[]) {
  const command = [process.execPath, '--single-threaded', `--max-old-space-size=${HEAP_MEGABYTES}`, WORKER, ...words];
  const limits = `ulimit -c 0 && ulimit -t ${Math.ceil(seconds)}`;
  return spawnSync('sh', ['-c', `${limits} && exec "$@"`, 'sh', ...command], { encoding: 'utf8' });
}

/** A reader gets no more input after one that ends its process. */
function trialsOf(reader: string, seconds: number): Trial[] {
  const { stdout, stderr, signal, status } = runWorker(seconds, reader, String(INPUTS));
  const trials = stdout.split('\n').flatMap((line): Trial[] => (line ? [JSON.parse(line)] : []));
  if (signal) return [...trials, { outcome: 'fault', seconds: 0, fault: `the process ended with ${signal}` }];
  if (status !== 0) throw new Error(stderr);
  return trials;
}

/** `only` has words from the names of the readers to try. */
export function fuzzReaders(only: readonly string[] | undefined, seconds: number): void {
  const all: string[] = JSON.parse(runWorker(seconds).stdout);
  const faults: string[] = [];
  const rows = all
    .filter((reader) => only?.some((word) => reader.includes(word)) ?? true)
    .map((reader) => {
      const trials = trialsOf(reader, seconds);
      for (const [index, { fault }] of trials.entries()) if (fault) faults.push(`- ${reader}, ${index}: ${fault}`);
      const counts = ['result', 'error', 'fault'].map(
        (kind) => trials.filter(({ outcome }) => outcome === kind).length,
      );
      return [reader, ...counts.map(String), figure(1000 * Math.max(...trials.map((trial) => trial.seconds)))];
    });
  printTable(['reader', 'results', 'clear errors', 'faults', 'slowest, ms'], rows);
  if (faults.length > 0) console.log(`The inputs of these faults are in build/fuzz:\n${faults.join('\n')}`);
}
