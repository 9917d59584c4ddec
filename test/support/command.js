import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { MessageChannel, receiveMessageOnPort, Worker } from 'node:worker_threads';
import { afterAll } from 'vitest';

export const COMMAND = resolve('dist/mazewright.cjs');

const LONGEST_RUN = 120_000;

/** Runs the command in a process of its own, for a test of what only a process has. */
export function spawned(words, input = '') {
  const { status, stdout, stderr } = spawnSync(process.execPath, [COMMAND, ...words], {
    input,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  return { status, stdout, stderr };
}

let thread;

function startThread() {
  const { port1: port, port2 } = new MessageChannel();
  const finished = new Int32Array(new SharedArrayBuffer(4));
  const workerData = { command: COMMAND, port: port2, finished };
  const file = new URL('command-thread.js', import.meta.url);
  const worker = new Worker(file, { workerData, transferList: [port2], execArgv: [] });
  worker.unref();
  return { worker, port, finished };
}

/** Runs the command without the cost of starting a process. */
export function mazewright(words, input = '') {
  // Node would not read a setter's module again after a test has changed it.
  if (words.includes('--rules')) return spawned(words, input);
  // The heap that is measured would depend on the garbage of earlier tests.
  if (words.includes('--memory')) return spawned(words, input);
  thread ??= startThread();
  const { worker, port, finished } = thread;
  Atomics.store(finished, 0, 0);
  port.postMessage({ words, input });
  if (Atomics.wait(finished, 0, 0, LONGEST_RUN) === 'timed-out') {
    thread = undefined;
    worker.terminate();
    throw new Error(`mazewright ${words.join(' ')} did not end`);
  }
  const { error, ...result } = receiveMessageOnPort(port).message;
  if (error) throw error;
  return result;
}

export const jsonLines = ({ stdout }) =>
  stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

/** A folder outside the project that lasts as long as the test file. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'mazewright test '));
  afterAll(() => rmSync(folder, { recursive: true }));
  const save = (name, content) => {
    writeFileSync(join(folder, name), content);
    return join(folder, name);
  };
  return { folder, save };
}

let pages;

/** The text of `--help`, by the words of each command. */
export function helpPages() {
  const below = (words) => {
    const { stdout } = mazewright([...words, '--help']);
    const names = /^Commands:\n(.*?)(\n\n|$(?!\n))/ms.exec(stdout)?.[1].match(/(?<=^ {2})(?!help)\w+/gm) ?? [];
    return [[words.join(' '), stdout], ...names.flatMap((name) => below([...words, name]))];
  };
  pages ??= Object.fromEntries(below([]));
  return pages;
}
