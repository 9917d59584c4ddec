import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { contests, copiesOf, KEYS, PASSWORD, placings, visitor } from './support.js';

const fresh = contests();
const stored = copiesOf('test/stored/contest');
const UNTIL_ONE = 'minutes: 30 / closes: 2031-02-22 13:00 UTC';

const isPublic = async (contest) => (await visitor(contest)('/solutions.pdf')).status === 200;
const minutesLeft = async (solver) => (await solver('/state')).json.secondsLeft / 60;

/** Ann starts at 12:40 and solves one puzzle. The server is killed at 12:50, and it is now 13:10. */
async function crashedAtTheEnd() {
  const contest = fresh(UNTIL_ONE);
  contest.setClock(40);
  const ann = await (await contest.serve()).solver('Ann');
  await ann.enter(1, KEYS[0]);
  contest.setClock(50);
  await ann('/state');
  await contest.stop('SIGKILL');
  contest.setClock(70);
  return { contest, ann };
}

test('after a crash that spans the closing time, serve asks, and the lost time can be given back', async () => {
  const { contest, ann } = await crashedAtTheEnd();
  for (const flags of [[], ['--accept-changes']])
    expect(contest.refusal(...flags)).toMatch(/due to end at 2031-02-22 13:00.*1 solver still.*--hold .*--publish /);
  expect(contest.standings().final).toBe(false);
  await contest.serve(['--hold']);
  expect(await isPublic(contest)).toBe(false);
  await contest.stop('SIGKILL');
  await contest.serve();
  const boss = await contest.organiser();
  expect((await boss('/organiser')).text).toMatch(/held back.*1 solver lost time/s);
  for (const _ of [1, 2]) await boss('/organiser/give-back', { outage: 1 });
  expect(await minutesLeft(ann)).toBeCloseTo(10, 0);
  expect(placings(contest.standings())).toEqual([[1, 'Ann', 30, 20]]);
  expect((await ann.enter(2, KEYS[1])).status).toBe(200);
  contest.setClock(85);
  expect(await isPublic(contest)).toBe(false);
  await boss('/organiser/end', {});
  expect(await isPublic(contest)).toBe(true);
});

test('or the results are published, or the contest closes later', async () => {
  const { contest } = await crashedAtTheEnd();
  expect(await isPublic(await contest.serve(['--publish']))).toBe(true);
  await contest.stop();
  expect(await isPublic(await contest.serve())).toBe(true);

  const later = await crashedAtTheEnd();
  later.contest.setSettings('minutes: 30 / closes: 2031-02-22 13:20 UTC');
  await later.contest.serve(['--accept-changes']);
  expect(await minutesLeft(await later.contest.solver('Bob'))).toBe(10);
  expect((await (await later.contest.organiser())('/organiser')).text).toContain('while 1 clock ran');
});

// Other systems have another `script`.
test.runIf(process.platform === 'linux')('on a terminal the question is put in person', async () => {
  const { contest } = await crashedAtTheEnd();
  async function answer(lines) {
    const command = contest.command('serve', ['--port', '0']).map((word) => `'${word}'`);
    const terminal = spawn('script', ['-qec', `exec ${command.join(' ')}`, '/dev/null'], { env: contest.env });
    const closed = once(terminal, 'close');
    let shown = '';
    terminal.stdout.on('data', (piece) => {
      shown += piece;
      if (String(piece).includes('or stop: ')) terminal.stdin.write(lines.shift() ?? '\x03');
      if (shown.includes('page is')) terminal.stdin.write('\x03');
    });
    terminal.stdin.on('error', () => {});
    await closed;
    return shown;
  }
  expect(await answer(['\n', 'stop\n'])).toContain('the contest is not served');
  expect(await answer(['Hold\n'])).toContain('Held back the results');
  expect(await isPublic(await contest.serve())).toBe(false);
});

test('a server that is back only just before the end, or that sleeps through it, holds the results', async () => {
  const { contest } = await crashedAtTheEnd();
  contest.setClock(59);
  await contest.serve();
  contest.setClock(61);
  expect(await isPublic(contest)).toBe(false);

  const asleep = await fresh(UNTIL_ONE).serve();
  const solver = await asleep.solver('Ann');
  asleep.jumpClock(600);
  expect(await isPublic(asleep)).toBe(false);
  // It was the clock that was wrong.
  asleep.jumpClock(0);
  expect(await minutesLeft(solver)).toBe(30);
});

test('a closing time that was moved without a restart publishes nothing', async () => {
  const contest = fresh(UNTIL_ONE);
  contest.setClock(59);
  await contest.serve();
  contest.setSettings('minutes: 30 / closes: 2031-02-22 13:05 UTC');
  contest.setClock(61);
  expect(await isPublic(contest)).toBe(false);
  await contest.stop();
  await contest.serve();
  expect(await minutesLeft(await contest.solver('Ann'))).toBe(4);
  contest.setClock(65);
  expect(await isPublic(contest)).toBe(true);
});

test('a clock that is set back gives nobody time, and opens no contest that is over', async () => {
  const contest = fresh(UNTIL_ONE);
  contest.setClock(25);
  const ann = await (await contest.serve()).solver('Ann');
  contest.setClock(45);
  const [bob, idle] = [await contest.solver('Bob'), await contest.solver('Idle', false)];
  contest.setClock(56);
  await bob('/state');
  contest.jumpClock(30);
  expect([(await ann.enter(1, KEYS[0])).status, await minutesLeft(bob)]).toEqual([403, 4]);
  await contest.stop('SIGKILL');
  expect(contest.refusal()).toMatch(/clock says 2031-02-22 12:30 UTC, but the contest had reached 2031-02-22 12:5/);

  contest.jumpClock(56);
  await contest.serve();
  contest.setClock(60);
  expect(await isPublic(contest)).toBe(true);
  contest.jumpClock(50);
  for (const flags of [undefined, ['--accept-changes']]) {
    if (flags) await contest.stop('SIGKILL').then(() => contest.serve(flags));
    expect((await bob('/state')).json).toMatchObject({ contest: 'over', solver: 'finished' });
    const tries = [
      bob.enter(1, KEYS[0]),
      idle('/start', {}),
      visitor(contest)('/register', { name: 'New', password: PASSWORD }),
    ];
    expect((await Promise.all(tries)).map(({ status }) => status)).toEqual([403, 403, 403]);
    expect(contest.standings().final).toBe(true);
  }
});

test('a backup from before the end does not open the contest again', async () => {
  const contest = await fresh().serve();
  const [ann, boss] = [await contest.solver('Ann'), await contest.organiser()];
  const { bytes } = await boss('/organiser/backup');
  await boss('/organiser/end', {});
  expect(await isPublic(contest)).toBe(true);
  await contest.stop();
  for (const name of ['contest.db-wal', 'contest.db-shm']) rmSync(contest.path(name), { force: true });
  writeFileSync(contest.path('contest.db'), bytes);
  await contest.serve();
  expect((await ann.enter(1, KEYS[0])).status).toBe(403);
});

test('extra minutes can be taken back, and that publishes nothing', async () => {
  const contest = fresh(UNTIL_ONE);
  contest.setClock(50);
  const [ann, boss] = [await (await contest.serve()).solver('Ann'), await contest.organiser()];
  const retract = (grant) => boss('/organiser/retract', { name: 'Ann', grant });
  for (const minutes of [5, 100]) await boss('/organiser/extend', { name: 'Ann', minutes });
  for (const _ of [1, 2]) await retract(1);
  expect([await minutesLeft(ann), (await retract(3)).status]).toEqual([110, 404]);
  expect((await boss('/organiser/solver?name=Ann')).text).toMatch(/0:05:00.*Taken back.*1:40:00.*Take back/s);
  contest.setClock(62);
  await ann.enter(1, KEYS[0]);
  await retract(2);
  expect([(await ann.enter(2, KEYS[1])).status, await isPublic(contest)]).toEqual([403, false]);
  expect(placings(contest.standings())).toEqual([[1, 'Ann', 30, 0]]);
  await boss('/organiser/extend', { name: 'Ann', minutes: 10 });
  expect(await minutesLeft(ann)).toBe(10);
  await boss('/organiser/end', {});
  expect((await retract(3)).status).toBe(409);
});

test('a contest of 0.1.0 that has closed has the same standings, before and after its database is brought up to date', async () => {
  const [contest, standings] = [stored(), JSON.parse(readFileSync('test/stored/contest-standings.json', 'utf8'))];
  contest.setClock(600);
  expect(contest.standings()).toEqual(standings);
  expect(contest.refusal()).toMatch(/does not say whether the server ran.*--publish/);
  const settings = readFileSync(contest.path('contest.txt'), 'utf8');
  contest.setSettings(settings.replace('closes: 2031-02-22', 'closes: 2031-02-25'));
  expect(contest.refusal()).toContain('may have seen');
  contest.setSettings(settings);
  await contest.serve(['--publish']);
  expect((await visitor(contest)('/standings.json')).json).toEqual(standings);
});
