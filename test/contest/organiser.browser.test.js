// The organiser's live list: it does not move under a finger or a pointer, and never stops without a sign.
import { expect, test } from 'vitest';
import { contests } from './support.js';
import { browsers, DESK, PHONE } from './tabs.js';

const fresh = contests();
const open = browsers();

/** The organiser's page, with a wrong entry from Ann and then one from Bob. */
async function watching(device) {
  const contest = await fresh().serve();
  const enter = async (name) => (await contest.solver(name)).enter(1, '1111111');
  await enter('Ann');
  await enter('Bob');
  const tab = await open(contest, 'organiser', device);
  await tab.page.getByLabel('Secret').fill(contest.secret);
  await tab.press('Log in');
  await tab.sees('Latest entries');
  await tab.page.waitForLoadState();
  const rows = tab.page.locator('[data-live=entries] li');
  async function buttonOf(name) {
    const { x, y, width, height } = await rows.filter({ hasText: name }).getByRole('button').boundingBox();
    return [x + width / 2, y + height / 2];
  }
  return { ...tab, contest, enter, rows, buttonOf };
}

test('on a touch screen no row moves until Show is pressed, not even after Accept', async () => {
  const { page, sees, press, wake, audit, enter, rows, buttonOf } = await watching(PHONE);
  const spots = { Bob: await buttonOf('Bob'), Ann: await buttonOf('Ann') };
  await enter('Cy');
  await wake();
  await sees('1 new entry');
  await audit();
  for (const [name, spot] of Object.entries(spots)) {
    await page.touchscreen.tap(...spot);
    await rows.filter({ hasText: name }).getByText('Undo').waitFor();
  }
  await press('Show');
  expect(await rows.getByRole('button').allTextContents()).toEqual(['Accept', 'Undo', 'Undo']);
  expect(await page.locator('.notice').textContent()).toBe('');
});

test('Void stays in its place while the lists above it grow', async () => {
  const { page, sees, wake, enter } = await watching(PHONE);
  const button = page.getByRole('button', { name: 'Void' }).last();
  await button.scrollIntoViewIfNeeded();
  const before = await button.boundingBox();
  await enter('Cy');
  await wake();
  await sees('1 new entry');
  expect(await button.boundingBox()).toEqual(before);
});

test('the buttons that give time back and take it back stay in their places, and say that they have worked', async () => {
  const { page, go, sees, press, wake, audit, contest } = await watching(PHONE);
  const boss = await contest.organiser();
  const placeOf = (name) => page.getByRole('button', { name }).last().boundingBox();
  const port = ['--port', new URL(contest.address).port];
  await contest.stop('SIGKILL');
  contest.setClock(5);
  await contest.serve(port);
  await go('organiser');
  const accept = await placeOf('Accept');
  await press('Give the time back');
  await sees('The time was given back');
  expect(await placeOf('Accept')).toEqual(accept);
  await audit();

  await boss('/organiser/extend', { name: 'Ann', minutes: 3 });
  await go('organiser/solver?name=Ann');
  const takeBack = await placeOf('Take back');
  await press('Take back');
  await sees('Taken back');
  await boss('/organiser/extend', { name: 'Ann', minutes: 4 });
  await wake();
  await sees('There are changes');
  expect(await placeOf('Take back')).toEqual(takeBack);
});

test('under a resting pointer the list says that it waits, and goes on when the pointer has left', async () => {
  const { page, sees, wake, enter, rows, buttonOf } = await watching(DESK);
  const spot = await buttonOf('Ann');
  await page.mouse.move(...spot);
  await enter('Cy');
  await wake();
  await sees('1 new entry');
  await page.mouse.dblclick(...spot, { delay: 100 });
  await rows.filter({ hasText: 'Ann' }).getByText('Undo').waitFor();
  await page.mouse.move(0, 0);
  await rows.filter({ hasText: 'Cy' }).waitFor();
  expect(await rows.getByRole('button').allTextContents()).toEqual(['Accept', 'Accept', 'Undo']);
});

test('the bar says when the connection is lost, and when a new secret has logged the page out', async () => {
  const { page, sees, press, wake, audit, contest } = await watching(PHONE);
  await contest.stop();
  await wake();
  await sees('No connection: not updating');
  const port = ['--port', new URL(contest.address).port];
  await contest.serve(port);
  await wake();
  await page.locator('.notice:empty').waitFor({ state: 'attached' });

  await contest.stop();
  await contest.serve([...port, '--new-secret']);
  await wake();
  await sees('Logged out: not updating');
  await audit();
  await press('Log in');
  await page.getByLabel('Secret').waitFor();
});
