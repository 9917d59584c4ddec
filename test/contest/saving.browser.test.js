// No key is lost or replaced in a solver's browser, whatever the line, the other tabs and the clock do.
import { readFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { boardOf, middleOf } from '../support/browser.js';
import { bareContests, PASSWORD, visitor } from './support.js';
import { browsers, DESK, PHONE } from './tabs.js';

const fresh = bareContests([
  readFileSync('examples/akari-ex.puzzle', 'utf8'),
  'type: one-way-turn\nforbid: left\ngrid:\nS . .\n# . .\nF . .\n',
]);
const open = browsers();
const [SLIP, KEY, OTHER] = ['1111111', '2222222', '3333333'];
const MAZE = 2;
// biome-ignore format: a route to a line
const [SHORT, LONG] = [
  [[0, 0], [0, 1], [1, 1], [2, 1], [2, 0]],
  [[0, 0], [0, 1], [0, 2], [1, 2], [2, 2], [2, 1], [2, 0]],
];

let contest;
let solvers = 0;
beforeAll(async () => {
  contest = await fresh().serve();
});

/** A new solver's tab, and the same account on another device. */
async function solving(device = DESK, server = contest) {
  const name = `Solver ${++solvers}`;
  const tab = await open(server, '', device);
  await tab.join(name);
  const elsewhere = visitor(server);
  await elsewhere('/login', { name, password: PASSWORD });
  const savedKey = async (puzzle = 1) => (await elsewhere('/state')).json.entries[puzzle - 1].key;
  return { ...tab, name, elsewhere, savedKey };
}

/** Walks the maze, and gives the key that the player shows for the route. */
async function walk({ page }, route, how = 'drag') {
  await boardOf(page)[how](route.map(middleOf));
  await page.getByText(`Length ${route.length - 1}.`).waitFor();
  return page.locator('output').textContent();
}

/** Holds up the next save. Gives its route, once it has been sent. */
async function holdingSave({ page }, send) {
  // Otherwise, on a busy machine, the page would give up on it and send it again.
  await page.evaluate(() => {
    AbortSignal.timeout = () => new AbortController().signal;
  });
  let hold;
  const held = new Promise((resolve) => {
    hold = resolve;
  });
  await page.route('**/entries', hold, { times: 1 });
  await send();
  return held;
}

/** Does something that the page must ask about, and answers. */
async function asked({ page }, act, answer) {
  const answered = page.waitForEvent('dialog').then((dialog) => dialog[answer]().then(() => dialog));
  await act();
  return answered;
}

test.each([
  ['mouse', DESK, 'drag'],
  ['touch', PHONE, 'swipe'],
])('by %s, a finished board fills an empty field and never replaces a saved key', async (_, device, how) => {
  const tab = await solving(device);
  const { page, go, sees, press, field, savedKey, elsewhere } = tab;
  await go(`puzzles/${MAZE}`);
  const long = await walk(tab, LONG, how);
  await sees('The key is filled in');
  expect(await field(MAZE).inputValue()).toBe(long);

  await elsewhere.enter(MAZE, KEY);
  await asked(tab, () => page.reload(), 'accept');
  await sees('Length 6.');
  await sees(`Your board gives another key: ${long}`);
  expect(await field(MAZE).inputValue()).toBe(KEY);
  expect(await page.getByText('Press Save').count()).toBe(0);
  await tab.audit();
  await press('Dismiss');
  await page.reload();
  await sees('Length 6.');
  expect([await field(MAZE).inputValue(), await page.locator('.offer').textContent()]).toEqual([KEY, '']);

  await press('Start again');
  await press('Clear the board');
  await page.locator('output').waitFor({ state: 'detached' });
  await page.locator('.room').scrollIntoViewIfNeeded();
  const short = await walk(tab, SHORT, how);
  await press('Use it');
  await press('Save');
  await expect.poll(() => savedKey(MAZE)).toBe(short);
});

test('a finished board does not replace what is being typed', async () => {
  const tab = await solving();
  await tab.go(`puzzles/${MAZE}`);
  await tab.field(MAZE).fill('4,2');
  await tab.page.locator('.room').scrollIntoViewIfNeeded();
  await tab.sees(`Your board gives another key: ${await walk(tab, LONG)}`);
  expect(await tab.field(MAZE).inputValue()).toBe('4,2');
});

test('Back, reload, a link and Log out ask about an unsaved key, and it is kept even so', async () => {
  const tab = await solving(PHONE);
  const { page, go, sees, press, field, save } = tab;
  await go('puzzles/1');
  await field(1).tap();
  await field(1).fill(KEY);
  for (const act of [() => history.back(), () => location.reload()])
    expect((await asked(tab, () => page.evaluate(act), 'dismiss')).type()).toBe('beforeunload');
  const leave = () => page.getByRole('link', { name: 'All puzzles' }).tap();
  await asked(tab, leave, 'dismiss');
  await asked(tab, leave, 'accept');

  await sees('Open a puzzle');
  await sees('Not saved yet');
  expect(await field(1).inputValue()).toBe(KEY);
  expect((await asked(tab, () => press('Log out'), 'dismiss')).message()).toMatch(/not saved yet. Log out/);
  await save(1, KEY);
  await sees('Saved.');

  // An unsaved correction comes back beside the saved key, not over it.
  await field(1).fill(OTHER);
  await asked(tab, () => page.reload(), 'accept');
  await sees(`You typed another key, but did not save it: ${OTHER}`);
  expect(await field(1).inputValue()).toBe(KEY);
  await press('Dismiss');
  await press('Log out');
  await sees('Register');
});

test('a correction is sent during a slow save, and stands when that arrives after it', async () => {
  const tab = await solving();
  const slow = await holdingSave(tab, () => tab.save(1, SLIP));
  await tab.save(1, KEY);
  await tab.sees('Saved.');
  const answered = tab.page.waitForResponse('**/entries');
  await slow.continue();
  expect((await answered).status()).toBe(409);
  expect([await tab.savedKey(), await tab.field(1).inputValue()]).toEqual([KEY, KEY]);
  expect(await tab.page.locator('.answer .said').first().textContent()).toBe('Saved.');
});

test('what is typed during a slow save stays, and is not called saved', async () => {
  const tab = await solving();
  const slow = await holdingSave(tab, () => tab.save(1, SLIP));
  await tab.field(1).fill(KEY);
  await slow.continue();
  await tab.sees(`Not saved yet. Press Save. Your saved key is ${SLIP}.`);
  expect(await tab.field(1).inputValue()).toBe(KEY);
});

test('a save is tried until the line is back, unless another device has saved since', async () => {
  const { page, sees, save, savedKey, elsewhere } = await solving(PHONE);
  await page.context().setOffline(true);
  await save(1, KEY);
  await save(MAZE, SLIP);
  await sees('Still trying');
  await sees('No connection');
  await elsewhere.enter(MAZE, OTHER);
  await page.context().setOffline(false);
  await sees(/^Saved\.$/);
  await sees('A later key was saved elsewhere');
  expect([await savedKey(), await savedKey(MAZE)]).toEqual([KEY, OTHER]);
});

test('a second tab shows a key as soon as it is saved', async () => {
  const tab = await solving();
  const second = await tab.another('puzzles/1');
  await second.save(1, KEY);
  await tab.sees(/^Saved\.$/);
  expect(await tab.field(1).inputValue()).toBe(KEY);
});

test('two accounts in one browser see nothing of each other, and lose nothing', async () => {
  const ann = await solving();
  await ann.go(`puzzles/${MAZE}`);
  const key = await walk(ann, SHORT);
  await ann.sees('The key is filled in');

  const bob = await ann.another('');
  await asked(bob, () => bob.press('Log out'), 'accept');
  await ann.sees('You are logged out.');
  await bob.join('Bob');
  await ann.sees('Another account is logged in now: Bob.');
  expect(await ann.page.locator('main').isVisible()).toBe(false);
  await ann.audit();
  await bob.go(`puzzles/${MAZE}`);
  await bob.sees('Moves: 0');
  expect(await bob.field(MAZE).inputValue()).toBe('');

  await bob.go('');
  await bob.press('Log out');
  await bob.logIn(ann.name);
  await ann.press('Save');
  await expect.poll(() => ann.savedKey(MAZE)).toBe(key);
});

test('when the clock runs out during saves, the solver learns which came in time, and extra time brings back the rest', async () => {
  const timed = await fresh('minutes: 4').serve();
  const tab = await solving(PHONE, timed);
  const inTime = await holdingSave(tab, () => tab.save(1, KEY));
  await inTime.fetch();
  const late = await holdingSave(tab, () => tab.save(MAZE, OTHER));
  await tab.sees('2 keys not saved');
  await tab.audit();

  timed.setClock(4);
  await tab.wake();
  await inTime.abort();
  await late.continue();
  await tab.sees(`Your key ${OTHER} was not saved before your time ended.`);
  await tab.sees(`You entered ${KEY}`);
  expect(await tab.page.getByText('was not saved').count()).toBe(1);

  await (await timed.organiser())('/organiser/extend', { name: tab.name, minutes: 1 });
  await tab.wake();
  await tab.sees('Not saved yet. Press Save.');
  expect(await tab.field(MAZE).inputValue()).toBe(OTHER);
});
