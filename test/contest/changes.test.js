import { readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { contests, copiesOf, KEYS, placings, textOfPdf } from './support.js';

const fresh = contests();
const stored = copiesOf('test/stored/contest');

const rename = (contest, from, to) => renameSync(contest.path(`${from}.puzzle`), contest.path(`${to}.puzzle`));

test('settings that touch clocks or points need consent, during the contest and after it', async () => {
  const closes = 'closes: 2031-02-22 12:30 UTC';
  const contest = await fresh(`minutes: 20 / ${closes}`).serve();
  const early = await contest.solver('Early');
  contest.setClock(12);
  await early.enter(1, KEYS[0]);
  contest.setClock(15);
  await (await contest.solver('Late')).enter(1, KEYS[0]);
  await contest.stop();
  for (const [settings, words] of [
    [`minutes: 10 / ${closes}`, /"minutes" from 20 to 10.*stops the clock of 1 solver, shortens the clock of 1/],
    [`minutes: 20 / ${closes} / grading: instant`, /"grading" from hidden to instant/],
    [`minutes: 20 / ${closes} / opens: 2031-02-22 12:20 UTC`, /"opens" from none/],
    ['minutes: 20', /"closes" from .* to none.*lengthens the clock of 1 solver/],
    ['minutes: 20 / closes: 2031-02-22 12:10 UTC', /stops the clock of 2 solvers.*would be public at once/],
  ]) {
    contest.setSettings(settings);
    expect(contest.refusal()).toMatch(words);
  }
  contest.setSettings(`minutes: 20 / ${closes} / title: Another / paper: letter`);
  await contest.serve();
  contest.setClock(30);
  const { json: standings } = await early('/standings.json');
  expect(placings(standings).map(([, name]) => name)).toEqual(['Late', 'Early']);
  await contest.stop();

  contest.setSettings(`minutes: 60 / ${closes}`);
  expect(contest.refusal()).toMatch(/is over.*puts "Early" first in place of "Late".*--accept-changes/);
  expect(contest.standings()).toEqual(standings);
  await contest.serve(['--accept-changes']);
  expect(contest.standings()).toMatchObject({ final: true, solvers: [{ name: 'Early' }, { name: 'Late' }] });
});

test('a closing time that would publish the solutions, or reopen the contest, needs consent', async () => {
  const contest = fresh('closes: 2030-02-22 12:05 UTC');
  expect(contest.refusal()).toContain('would be public at once');
  contest.setSettings('closes: 2031-02-22 12:05 UTC');
  const solver = await (await contest.serve()).solver('solver');
  contest.setClock(6);
  expect((await solver('/state')).json.contest).toBe('over');
  await contest.stop();
  contest.setSettings('closes: 2031-02-22 14:00 UTC');
  expect(contest.refusal()).toContain('may have seen');
  for (const flags of [['--accept-changes'], []]) {
    await contest.serve(flags);
    expect((await solver('/state')).json.contest).toBe('open');
    if (flags.length === 0) await (await contest.organiser())('/organiser/end', {});
    await contest.stop();
  }
  contest.setSettings('closes: 2031-02-22 15:00 UTC');
  await contest.serve(['--accept-changes']);
  expect((await solver('/state')).json.contest).toBe('over');
});

test('a puzzle keeps its entries, its number and its ruling under any name', async () => {
  const contest = await fresh().serve();
  const solver = await contest.solver('solver');
  for (const number of [1, 2, 3]) await solver.enter(number, KEYS[number - 1]);
  await (await contest.organiser())('/organiser/void', { puzzle: 3 });
  const standings = contest.standings();
  await contest.stop();
  rename(contest, '01-own-1', 'zebra');
  rename(contest, '02-own-2', '01-own-1');
  rename(contest, '03-own-3', '00');
  expect(contest.run('booklets').status).toBe(0);
  const booklet = readFileSync(contest.path('puzzles.pdf'));
  await contest.serveAndDraw();
  expect(contest.output).toContain('01-own-1.puzzle is now zebra.puzzle');
  expect(contest.standings()).toEqual(standings);
  expect((await solver('/puzzles.pdf')).bytes.equals(booklet)).toBe(true);
  expect(textOfPdf(booklet)).toMatch(/1\. Wombat.*2\. Quokka.*3\. Numbat/s);
  expect((await solver('/puzzles/1')).text).toContain('Wombat');
  await contest.stop();

  const text = readFileSync(contest.path('zebra.puzzle'), 'utf8');
  rmSync(contest.path('zebra.puzzle'));
  expect(contest.refusal()).toMatch(/zebra.puzzle was removed.*other numbers.*changes the points of 1 solver/);
  await contest.serve(['--accept-changes']);
  expect(contest.standings().solvers[0].points).toBe(30);
  await contest.stop();
  writeFileSync(contest.path('back.puzzle'), text.replace('points: 30', 'points: 45'));
  await contest.serve(['--accept-changes']);
  expect(contest.standings().solvers[0].points).toBe(75);
});

test('the organiser is told to print again only if the booklets look different', async () => {
  const contest = await fresh().serve();
  await contest.stop();
  rename(contest, '03-own-3', '03-renamed');
  expect((await contest.serveAndDraw()).output).not.toContain('replace any copies');
  await contest.stop();
  contest.setSettings('title: Another');
  expect((await contest.serveAndDraw()).output).toContain('replace any copies');
});

test('the puzzles of a contest of 0.1.0 keep their entries under any name too', async () => {
  const contest = stored();
  contest.setClock(45);
  const standings = contest.standings();
  rename(contest, '01-borders', 'last');
  rename(contest, '02-corner', '01-borders');
  for (const _ of [1, 2]) {
    await (await contest.serve()).stop();
    expect(contest.standings()).toEqual(standings);
  }
});
