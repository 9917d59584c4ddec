import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { MIGRATIONS, openDatabase, settle } from '../../src/contest/database.ts';
import { Store } from '../../src/contest/store.ts';
import { RUNS } from '../support/runs.js';
import { contests, KEYS } from './support.js';

const KILLS = Math.min(5 * RUNS, 50);
const fresh = contests();
const storedKeys = (contest) =>
  new Store(openDatabase(contest.path('contest.db'), 'read')).entries.map(({ key }) => key);

test('kills in a stream of entries lose none that was acknowledged, count none twice, and stop no clock', async () => {
  const contest = await fresh().serve();
  const solvers = await Promise.all(['a', 'b', 'c', 'd'].map((name) => contest.solver(name)));
  const acknowledged = [];
  const sent = solvers.map(() => 0);
  for (let round = 1; round <= KILLS; round++) {
    const killAt = acknowledged.length + 3 + ((5 * round) % 21);
    let killed;
    await Promise.all(
      solvers.map(async (solver, index) => {
        for (let count = 0; count < 25; count++) {
          // What got no answer is sent again, under the same name, in the next round.
          const key = `${index}-${sent[index]}`;
          const answer = await solver.enter(1 + (sent[index] % 3), key, key).catch(() => undefined);
          if (!answer) return;
          expect(answer.status).toBe(200);
          sent[index]++;
          if (acknowledged.push(key) === killAt) killed = contest.stop('SIGKILL');
        }
      }),
    );
    expect(killed).toBeDefined();
    await killed;
    contest.setClock(round);
    await contest.serve();
    expect((await solvers[0]('/state')).json.secondsLeft).toBe(60 * (120 - round));
  }
  const stored = storedKeys(contest);
  expect(stored).toEqual(expect.arrayContaining(acknowledged));
  expect(new Set(stored).size).toBe(stored.length);
}, 300_000);

test('a late copy of a request does not undo the one after it, and a backup has it all', async () => {
  const contest = await fresh().serve();
  const solver = await contest.solver('solver');
  await solver.enter(1, '1111111', 'first');
  await solver.enter(1, KEYS[0], 'second');
  expect((await solver.enter(1, '1111111', 'first')).json.key).toBe(KEYS[0]);
  const restored = fresh();
  writeFileSync(restored.path('contest.db'), (await (await contest.organiser())('/organiser/backup')).bytes);
  expect(storedKeys(restored)).toEqual(['1111111', KEYS[0]]);
  expect(restored.standings()).toEqual(contest.standings());
  expect(contest.run('serve', '--port', '0')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('another server'),
  });
});

test('a disk that takes no more gives an error, and no false acknowledgement', async () => {
  const contest = await fresh().serve();
  const solver = await contest.solver('solver');
  await contest.stop();
  await contest.serve([], 'ulimit -f 96');
  const answers = [];
  for (let key = 1000000; key < 1000024; key++) answers.push([String(key), (await solver.enter(1, key)).status]);
  const acknowledged = answers.filter(([, status]) => status === 200).map(([key]) => key);
  expect(new Set(answers.map(([, status]) => status))).toEqual(new Set([200, 507]));
  expect((await solver('/state')).json.entries[0].key).toBe(acknowledged.at(-1));
  expect(contest.output).toContain('the database cannot be written');
  await contest.stop('SIGKILL');
  expect(storedKeys(contest)).toEqual(acknowledged);
});

test('a later schema is reached in one step or not at all, and a newer database is refused untouched', () => {
  const contest = fresh();
  const path = contest.path('contest.db');
  new Store(openDatabase(path, 'write')).addSolver('kept', 'hash');
  const step = "ALTER TABLE solvers ADD COLUMN team TEXT DEFAULT 'none'";
  expect(() => openDatabase(path, 'write', [...MIGRATIONS, step, 'nonsense'])).toThrow(/syntax error/);
  expect(new Store(openDatabase(path, 'read', [...MIGRATIONS, step])).named('kept')).not.toHaveProperty('team');
  const later = openDatabase(path, 'write', [...MIGRATIONS, step]);
  expect(new Store(later).named('kept')).toMatchObject({ team: 'none' });
  settle(later);
  const copy = fresh();
  const bytes = readFileSync(path);
  writeFileSync(copy.path('contest.db'), bytes);
  for (const command of ['serve', 'standings'])
    expect(copy.run(command)).toMatchObject({ status: 2, stderr: expect.stringContaining('use a newer one') });
  expect(readFileSync(copy.path('contest.db')).equals(bytes)).toBe(true);
});

test("a puzzle that is changed after the first start needs the organiser's word", async () => {
  const contest = await fresh().serve();
  const [solver, boss] = [await contest.solver('solver'), await contest.organiser()];
  await solver.enter(1, KEYS[0]);
  const path = contest.path('01-own-1.puzzle');
  writeFileSync(path, readFileSync(path, 'utf8').replace('points: 30', 'points: 45'));
  rmSync(contest.path('02-own-2.puzzle'));
  const changes = '01-own-1.puzzle was edited and 02-own-2.puzzle was removed';
  expect((await boss('/organiser')).text).toContain(changes);
  expect(contest.run('standings')).toMatchObject({
    stdout: expect.stringMatching(/1 +30 /),
    stderr: expect.stringContaining(changes),
  });
  await contest.stop();
  expect(contest.run('serve', '--port', '0')).toMatchObject({ status: 2, stderr: expect.stringContaining(changes) });
  const { secret } = contest;
  await contest.serve(['--accept-changes', '--new-secret']);
  expect((await boss('/organiser/end', {})).status).toBe(401);
  expect((await boss('/organiser/login', { secret })).status).toBe(401);
  expect((await (await contest.organiser())('/organiser')).text).toContain(`Accepted that ${changes}`);
  expect(contest.standings().solvers[0].scores).toEqual([45, null]);
});
