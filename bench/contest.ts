// Makes a Zoo, serves it on loopback, and lets a thousand solvers at one address enter keys while the organiser watches.

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { COMMAND } from './command-line.ts';
import { figure, printTable, seeded, showProgress } from './measure.ts';

const SOLVERS = 1000;
const REGISTERING_AT_ONCE = 4;
const ORGANISER_REFRESH_MS = 3000;
const PATIENCE_MS = 30_000;

type Client = (path: string, fields?: object) => Promise<boolean>;

/** Someone with a cookie of their own, who opens a new connection each time. Gives whether the server agreed. */
function clientOf(address: string): Client {
  const agent = new Agent({ keepAlive: false });
  let cookie = '';
  return (path, fields) =>
    new Promise((resolve) => {
      const headers = { cookie, 'content-type': 'application/json' };
      const options = { agent, headers, method: fields ? 'POST' : 'GET', signal: AbortSignal.timeout(PATIENCE_MS) };
      request(address + path, options, (response) => {
        cookie = response.headers['set-cookie']?.[0].split(';')[0] ?? cookie;
        response.resume().once('close', () => resolve(response.complete && response.statusCode === 200));
      })
        .once('error', () => resolve(false))
        .end(fields && JSON.stringify(fields));
    });
}

const run = (...words: string[]): string =>
  execFileSync(process.execPath, [COMMAND, ...words], { encoding: 'utf8', stdio: 'pipe', maxBuffer: 2 ** 28 });

async function startedSolvers(address: string): Promise<Client[]> {
  const solvers = Array.from({ length: SOLVERS }, () => clientOf(address));
  const queue = solvers.entries();
  const register = async (): Promise<void> => {
    for (const [index, ask] of queue) {
      const isIn =
        (await ask('register', { name: `solver ${index}`, password: 'a password' })) && (await ask('start', {}));
      if (!isIn) throw new Error(`solver ${index} could not start`);
      showProgress(index + 1, SOLVERS);
    }
  };
  await Promise.all(Array.from({ length: REGISTERING_AT_ONCE }, register));
  return solvers;
}

/** A wait counts from the moment that was drawn for it, so a client that falls behind cannot hide a slow server. */
async function rush(solvers: readonly Client[], organiser: Client, puzzle: number, key: string, seconds: number) {
  const [random, began] = [seeded(puzzle), performance.now()];
  const watching = setInterval(() => organiser('organiser'), ORGANISER_REFRESH_MS);
  const answers = await Promise.all(
    solvers.map(async (ask) => {
      const due = began + 1000 * seconds * random();
      await sleep(due - performance.now());
      const isSaved = await ask('entries', { puzzle, key });
      return { isSaved, wait: performance.now() - due };
    }),
  );
  clearInterval(watching);
  const waits = answers.map(({ wait }) => wait).sort((one, other) => one - other);
  const errors = answers.filter(({ isSaved }) => !isSaved).length;
  return [String(errors), ...[0.5, 0.99, 1].map((share) => figure(waits[Math.ceil(share * waits.length) - 1]))];
}

async function timeServing(folder: string): Promise<void> {
  const lines = run('check', '--json', folder).trim().split('\n');
  const server = spawn(process.execPath, [COMMAND, 'contest', 'serve', folder, '--port', '0'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exit = once(server, 'exit');
  try {
    const [greeting] = await Promise.race([once(server.stdout, 'data'), exit]);
    const [, address, secret] = /(http:\S+).*once: (\S+)/s.exec(String(greeting)) ?? [];
    if (!address) throw new Error('the server did not start');
    const organiser = clientOf(address);
    if (!(await organiser('organiser/login', { secret }))) throw new Error('the organiser could not log in');
    const began = performance.now();
    const solvers = await startedSolvers(address);
    console.log(`${SOLVERS} solvers registered and started in ${figure((performance.now() - began) / 1000)} s.\n`);
    const rows: string[][] = [];
    for (const [index, seconds] of [10, 2].entries()) {
      const figures = await rush(solvers, organiser, index + 1, JSON.parse(lines[index]).key, seconds);
      const { solved } = JSON.parse(run('contest', 'standings', folder, '--format', 'json')).puzzles[index];
      rows.push([`${seconds} s`, String(solved), ...figures]);
    }
    printTable(
      [`${SOLVERS} entries in`, 'on disk', 'errors', 'median, ms', '99th percentile, ms', 'slowest, ms'],
      rows,
    );
  } finally {
    server.kill();
    await exit;
  }
}

export async function timeContest(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'mazewright-'));
  try {
    const began = performance.now();
    run('contest', 'init', folder, '--zoo', '--seed', '1');
    console.log(`contest init --zoo took ${figure((performance.now() - began) / 1000)} s.`);
    await timeServing(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
