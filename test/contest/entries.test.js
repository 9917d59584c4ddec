// What the server does with saves that come late, twice, out of order or from an old page.
import { readFileSync, writeFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { contests, PASSWORD, visitor } from './support.js';

const fresh = contests();
let contest;
beforeAll(async () => {
  contest = await fresh().serve();
});

const keyOf = async (solver, puzzle = 1) => (await solver('/state')).json.entries[puzzle - 1].key;

/** The hidden fields of a form on the front page, as a tab that stays open holds them. */
async function formOf(solver, action) {
  const [form] = new RegExp(`<form[^>]* action="${action}".*?</form>`, 's').exec((await solver('/')).text);
  const fields = [...form.matchAll(/type="hidden" name="(\w+)" value="([^"]*)"/g)];
  return Object.fromEntries(fields.map(([, name, value]) => [name, value]));
}

test('a slow save does not replace its own correction', async () => {
  const solver = await contest.solver('hasty');
  const save = async (key, order, puzzle = 1, ask = solver) => (await ask('/entries', { puzzle, key, order })).status;
  expect([await save('2222222', 2), await save('1111111', 1), await save('2222222', 2)]).toEqual([200, 409, 200]);
  // A correction back to the saved key stores nothing, but still overtakes.
  expect([await save('2222222', 4), await save('3333333', 3)]).toEqual([200, 409]);
  expect(await keyOf(solver)).toBe('2222222');
  expect(await save('1', 'first')).toBe(400);

  // Each puzzle, and each device, has its own count.
  const phone = visitor(contest);
  await phone('/login', { name: 'hasty', password: PASSWORD });
  expect([await save('1', 1, 2), await save('4444444', 1, 1, phone)]).toEqual([200, 200]);
  expect(await keyOf(solver)).toBe('4444444');
});

test('with instant grading a right key counts, even if a slip overtakes it', async () => {
  const instant = await fresh('grading: instant').serve();
  const [, key] = /<code>(.*?)<\/code>/.exec((await (await instant.organiser())('/organiser')).text);
  const solver = await instant.solver('hasty');
  await solver('/entries', { puzzle: 1, key: '1111111', order: 2 });
  expect((await solver('/entries', { puzzle: 1, key, order: 1 })).json.status).toBe('right');
});

test('pressing Save again and again does not use up the allowance of entries', async () => {
  const solver = await contest.solver('anxious');
  await Promise.all(Array.from({ length: 40 }, () => solver.enter(1, '1111111')));
  expect((await solver.enter(1, '2222222')).status).toBe(200);
});

test("an old tab neither saves, starts, reads nor logs out in a later account's name", async () => {
  const browser = await contest.solver('first', false);
  const start = await formOf(browser, '/start');
  await browser('/start', start);
  const [entry, logout] = [await formOf(browser, '/entries'), await formOf(browser, '/logout')];
  await browser('/register', { name: 'second', password: PASSWORD });
  const refusal = { status: 409, json: { error: 'Another account is logged in now: second.' } };
  expect(await browser('/start', start)).toMatchObject(refusal);
  expect((await browser('/state')).json.solver).toBe('waiting');

  await browser('/start', {});
  expect(await browser('/entries', { ...entry, key: '1111111' })).toMatchObject(refusal);
  expect((await browser('/entries', new URLSearchParams({ ...entry, key: '1111111' }))).status).toBe(409);
  expect(await browser('/logout', logout)).toMatchObject(refusal);
  expect((await browser(`/state?${new URLSearchParams({ account: entry.account })}`)).status).toBe(409);
  expect(await keyOf(browser)).toBe('');

  await browser('/login', { name: 'first', password: PASSWORD });
  expect((await browser('/entries', { ...entry, key: '1111111' })).json.status).toBe('saved');
  expect([(await browser('/logout', logout)).status, (await browser('/logout', logout)).status]).toEqual([200, 200]);
});

test('every page of a solver has their name in its bar', async () => {
  const solver = await contest.solver('Ann <b>');
  for (const path of ['/', '/puzzles/1', '/practice/1', '/standings', '/nowhere'])
    expect(/<header>.*<\/header>/.exec((await solver(path)).text)[0], path).toContain('>Ann &lt;b&gt;<');
});

test('a page from before the puzzles were changed does not save into another puzzle', async () => {
  const changing = await fresh().serve();
  const solver = await changing.solver('patient');
  const entry = await formOf(solver, '/entries');
  await changing.stop();
  const path = changing.path('01-own-1.puzzle');
  writeFileSync(path, readFileSync('examples/masyu.puzzle'));
  await changing.serve(['--accept-changes']);
  expect((await solver('/entries', { ...entry, key: '1111111' })).json.error).toMatch(/Reload this page/);
  expect(await keyOf(solver)).toBe('');
});
