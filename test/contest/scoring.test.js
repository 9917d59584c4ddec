import { expect, test } from 'vitest';
import { TABLES } from '../../src/contest/tables.ts';
import { contests, KEYS, PASSWORD, placings, visitor } from './support.js';

const fresh = contests();

test('hidden grading: the last key counts, and the standings follow each act of the organiser', async () => {
  const contest = await fresh().serve();
  const [early, late, slip, boss] = [
    await contest.solver('early'),
    await contest.solver('late', false),
    await contest.solver('slip'),
    await contest.organiser(),
  ];
  await contest.solver('absent', false);
  const now = async () => placings((await boss('/standings.json')).json);
  contest.setClock(20);
  await early.enter(1, KEYS[0]);
  await early.enter(3, KEYS[2]);
  await early.enter(3, '9,999');
  await slip.enter(1, '1210132');
  await late('/start', {});
  contest.setClock(30);
  await late.enter(2, KEYS[1].replaceAll(',', ''));
  // Neither the same key again nor a wrong one moves the time of the last correct entry.
  await early.enter(1, '121 0131');
  await early.enter(2, '1111111');
  expect(await now()).toEqual([
    [1, 'late', 30, 110],
    [2, 'early', 30, 100],
    [3, 'slip', 0, 0],
  ]);

  await boss('/organiser/accept', { entry: 4 });
  expect((await now()).slice(1)).toEqual([
    [2, 'early', 30, 100],
    [2, 'slip', 30, 100],
  ]);
  for (const _ of [1, 2]) await boss('/organiser/extend', { name: 'Slip', minutes: 15, request: 'once' });
  expect((await now())[0]).toEqual([1, 'slip', 30, 115]);
  await boss('/organiser/void', { puzzle: 1 });
  expect(await now()).toEqual([
    [1, 'late', 30, 110],
    [2, 'early', 0, 0],
    [2, 'slip', 0, 0],
  ]);
  await boss('/organiser/restore', { puzzle: 1 });
  await boss('/organiser/reject', { entry: 4 });

  for (const _ of [1, 2])
    await boss('/organiser/password', { name: 'slip', password: 'a new password', request: 'once' });
  expect((await slip.enter(1, KEYS[0])).status).toBe(401);
  expect((await slip('/login', { name: 'slip', password: PASSWORD })).status).toBe(401);
  expect((await slip('/login', { name: 'slip', password: 'a new password' })).status).toBe(200);

  const running = contest.standings();
  expect(running.final).toBe(false);
  expect(running.puzzles.map(({ solved, solveRate }) => [solved, solveRate])).toEqual([
    [1, 0.333333],
    [1, 0.333333],
    [0, 0],
  ]);
  await boss('/organiser/end', {});
  expect((await early.enter(2, KEYS[1])).status).toBe(403);
  expect((await boss('/organiser/extend', { name: 'slip', minutes: 5 })).status).toBe(409);
  const { text } = await boss('/organiser');
  for (const words of ['Accepted', 'Gave slip 15', 'Voided', 'Restored', 'No longer', 'Reset the', 'Ended the'])
    expect(text.split(`<td>${words}`)).toHaveLength(2);
  await contest.stop();
  expect(contest.standings()).toEqual({ ...running, final: true });
  expect(contest.run('standings').stdout).toMatch(/1 +30 +1:50:00 +1 +late\n.*1 +30 +1 +33% +Wombat/s);
});

test('instant grading: each different wrong key costs once, and a wrong shape nothing', async () => {
  const contest = await fresh('grading: instant / penalty: 4').serve();
  const solver = await contest.solver('solver');
  const statuses = [];
  for (const key of ['1111111', '111 1111', '12', '2222222', '1111111', KEYS[0]])
    statuses.push((await solver.enter(1, key)).json.status);
  expect(statuses).toEqual(['wrong', 'wrong', 'misshapen', 'wrong', 'wrong', 'right']);
  expect((await solver.enter(1, '3333333')).status).toBe(409);
  for (const key of ['1,111', '2,111', '4,111', KEYS[2]]) await solver.enter(3, key);
  expect(contest.standings().solvers[0]).toMatchObject({ points: 22, scores: [22, null, 0] });
  // An accepted try ends the wrong ones there.
  await (await contest.organiser())('/organiser/accept', { entry: 1 });
  expect(contest.standings().solvers[0].points).toBe(30);
});

test("the server's clock alone decides", async () => {
  const window = 'time-zone: Asia/Kolkata / opens: 2031-02-22 17:40 / closes: 2031-02-22 19:30';
  const contest = await fresh(`minutes: 60 / ${window}`).serve();
  const [first, second, third] = await Promise.all(
    ['first', 'second', 'third'].map((name) => contest.solver(name, false)),
  );
  const boss = await contest.organiser();
  expect((await first('/start', {})).status).toBe(403);
  contest.setClock(10);
  expect((await first.enter(1, KEYS[0])).status).toBe(403);
  expect((await first('/start', {})).json.secondsLeft).toBe(3600);
  contest.setClock(69.5);
  expect((await first('/start', {})).json.secondsLeft).toBe(30);
  expect((await first.enter(1, KEYS[0], 'in time')).status).toBe(200);
  contest.setClock(70);
  const backdated = await first('/entries', { puzzle: 2, key: KEYS[1], at: 0 }, { date: new Date(0).toUTCString() });
  expect(backdated.json.error).toBe('Your time has ended.');
  expect((await first.enter(1, KEYS[0], 'in time')).json.status).toBe('saved');

  contest.setClock(100);
  expect((await second('/start', {})).json.secondsLeft).toBe(20 * 60);
  contest.setClock(118);
  await boss('/organiser/extend', { name: 'first', minutes: 5 });
  contest.setClock(120);
  expect((await first('/state')).json).toMatchObject({ contest: 'closed', solver: 'solving', secondsLeft: 180 });
  expect((await second.enter(1, KEYS[0])).status).toBe(403);
  expect((await third('/start', {})).status).toBe(403);
  expect((await second('/solutions.pdf')).status).toBe(403);
  contest.setClock(123);
  expect(placings((await visitor(contest)('/standings.json')).json)).toEqual([
    [1, 'first', 30, 5.5],
    [2, 'second', 0, 0],
  ]);
});

test('a key that was accepted keeps its time when it is corrected, but not across a wrong one', async () => {
  const contest = await fresh().serve();
  const [solver, boss] = [await contest.solver('solver'), await contest.organiser()];
  const enterAt = async (minutes, key) => {
    contest.setClock(minutes);
    await solver.enter(1, key);
    return placings((await boss('/standings.json')).json)[0].slice(2);
  };
  await enterAt(10, `${KEYS[0]}.`);
  await boss('/organiser/accept', { entry: 1 });
  expect(await enterAt(20, KEYS[0])).toEqual([30, 110]);
  expect(await enterAt(30, '1111111')).toEqual([0, 0]);
  expect(await enterAt(40, KEYS[0])).toEqual([30, 80]);
});

test('the table shows a fraction of a second only where that decides', () => {
  const rows = [
    [1, 30, 61.5],
    [2, 30, 61.25],
    [2, 30, 61.25],
    [4, 20, 61.5],
    [4, 20, 61.5],
  ];
  const solvers = rows.map(([rank, points, secondsLeft]) => ({
    rank,
    name: 'A',
    points,
    secondsLeft,
    scores: [points],
  }));
  expect(TABLES.table({ title: '', solvers, puzzles: [] }).match(/0:\S+/g)).toEqual([
    '0:01:01.500',
    '0:01:01.250',
    '0:01:01.250',
    '0:01:01',
    '0:01:01',
  ]);
});
