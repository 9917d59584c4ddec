import { readFileSync, writeFileSync } from 'node:fs';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { shareFragment } from '../../src/formats/play-link/play-link.ts';
import { boardOf, launch, middleOf, serving } from '../support/browser.js';
import { scratch } from '../support/command.js';
import { exampleText, file } from '../support/examples.js';

const MAZE = file('type: one-way-turn / forbid: left / grid: / S . . / # # . / F . .');
const { save } = scratch();
const path = save('monday.puzzle', MAZE);
let [browser, server, page] = [];
const faults = [];
const requests = [];

beforeAll(async () => {
  [browser, server] = await Promise.all([launch(), serving(['studio', path])]);
  page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
  page.setDefaultTimeout(30_000);
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('request', (request) => requests.push(request.url().replace(server.address, '')));
  await page.addInitScript(() => {
    navigator.storage.persist = async () => Object.assign(self, { wasAsked: true }) && true;
    // As in WebKit, which takes a write only within a click.
    navigator.clipboard.writeText = async (text) => {
      if (self.event?.type !== 'click') throw new DOMException('', 'NotAllowedError');
      self.copied = text;
    };
  });
  await page.goto(server.address);
});
afterAll(() => Promise.all([browser?.close(), server?.stop()]));
afterEach(() => expect(faults.splice(0)).toEqual([]));

const button = (name) => page.getByRole('button', { name, exact: true });
const sees = (text) => page.getByText(text).first().waitFor();
const visit = (hash) => page.goto(`${server.address}#${hash}`);
const draftCount = () => page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes('.draft.')).length);
const paste = (text) =>
  page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text', pasted);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, text);

test('a file is saved when asked, and not over a change on disk; the solver comes in parts', async () => {
  await sees('One solution');
  expect([requests.includes('chunks/solver.js'), requests.includes('solver.js')]).toEqual([true, false]);
  expect(await page.evaluate(() => self.wasAsked)).toBe(true);
  const field = page.getByLabel('The puzzle file');
  await field.fill(`title: One\n${MAZE}`);
  await sees(/^Unsaved changes/);
  await button('Save').click();
  await sees('saving needs the whole address');
  expect(readFileSync(path, 'utf8')).toBe(MAZE);
  await page.goto(`${server.address}?key=${server.key}`);
  await button('Save').click();
  expect(page.url()).not.toContain(server.key);
  await sees('No unsaved changes');
  expect(readFileSync(path, 'utf8')).toBe(`title: One\n${MAZE}`);
  writeFileSync(path, `title: Theirs\n${MAZE}`);
  await field.fill(`title: Two\n${MAZE}`);
  await sees(/^Unsaved changes/);
  await page.keyboard.press('Control+s');
  await sees('has changed on disk');
  expect(readFileSync(path, 'utf8')).toBe(`title: Theirs\n${MAZE}`);
});

test('marks on a link last through a paste, the gallery, the editor and an export', async () => {
  const link = shareFragment(`title: Shared\n${MAZE}`);
  await visit(link);
  await sees('Moves: 0');
  await boardOf(page).click(middleOf([0, 1]));
  await sees('Moves: 1');
  await visit('gallery');
  await page.getByRole('link', { name: 'Shared' }).click();
  await sees('Moves: 1');
  const before = await draftCount();
  await button('Edit').dblclick();
  await sees('One solution');
  const solution = page.getByLabel('solution', { exact: true });
  const drawn = await page.locator('.room path').count();
  expect(await solution.isChecked()).toBe(false);
  await solution.check();
  await expect.poll(() => page.locator('.room path').count(), { timeout: 30_000 }).toBeGreaterThan(drawn);
  await button('Play').click();
  await sees('Moves: 1');
  await visit('gallery');
  const [download] = await Promise.all([page.waitForEvent('download'), button('Export all').click()]);
  await paste(`Have a go at https://example.org/#${link}, it is short.`);
  await sees('Moves: 1');
  expect(await draftCount()).toBe(before + 1);

  await page.evaluate(() => localStorage.clear());
  await button('Open').click();
  await page.getByLabel('exported drafts').setInputFiles(await download.path());
  await sees(`${before + 1} drafts were imported.`);
  await page.getByRole('link', { name: 'Shared' }).click();
  await sees('Moves: 1');
});

test('a double click generates one draft, which the gallery opens in the player', async () => {
  await visit('type=wall');
  await page.getByText('Generate one for me').click();
  expect(await page.getByLabel('difficulty').locator('option:checked').textContent()).toBe('any');
  const before = await draftCount();
  await button('Generate').evaluate((element) => [element.click(), element.click()]);
  await page.waitForURL(/#play=/);
  await visit('gallery');
  await page.getByRole('link', { name: 'Wall maze 10x20' }).click();
  await button('Start again').waitFor();
  expect(await draftCount()).toBe(before + 1);
});

test('the Open dialog forgets its type, whether it is used or closed', async () => {
  const type = page.getByLabel('Its type');
  for (const end of [() => button('Close').click(), () => page.locator('dialog button.main').click()]) {
    await button('Open').click();
    expect(await type.inputValue()).toBe('');
    await page.locator('dialog textarea').fill('https://puzz.link/p?slither/v:/2/1/3d');
    await type.selectOption('liar-slitherlink');
    await end();
    await page.getByRole('dialog').waitFor({ state: 'detached' });
  }
  await sees('Rules of Liar Slitherlink');
  await button('Open').click();
  expect(await type.inputValue()).toBe('');
  await paste('https://puzz.link/p?slither/2/1/3d');
  await sees('Rules of Slitherlink');
});

test('a link that the clipboard refuses is selected, and a click copies it', async () => {
  await visit(shareFragment(exampleText('masyu')));
  await button('Share').click();
  await button('Copy a Penpa+ link').click();
  await sees('copy the link by hand');
  const selected = await page.evaluate(() => {
    const { value, selectionStart, selectionEnd } = document.activeElement;
    return value.slice(selectionStart, selectionEnd);
  });
  expect(selected).toMatch(/^https:.*penpa-edit/);
  await button('Copy').click();
  await sees('Copied.');
  expect(await page.evaluate(() => self.copied)).toBe(selected);
  await button('Close').click();
});

test('on a phone, the gallery is searched, and Back returns to its place', async () => {
  await page.setViewportSize({ width: 375, height: 667 });
  await visit('gallery');
  const card = page.getByRole('link', { name: 'Yajilin', exact: true }).last();
  await card.scrollIntoViewIfNeeded();
  const { y } = await card.boundingBox();
  await card.click();
  await sees('Play the example');
  await page.goBack();
  await page.locator('section', { hasText: 'Used last' }).getByRole('link', { name: 'Yajilin' }).waitFor();
  expect((await card.boundingBox()).y).toBeCloseTo(y, -0.5);

  await button('Walk mazes').click();
  expect(await page.locator('.gallery h2').allTextContents()).toEqual(['Walk mazes']);
  await page.getByRole('searchbox').fill('light up');
  await page.keyboard.press('Enter');
  await page.getByRole('heading', { name: 'Akari' }).waitFor();
  await page.goBack();
  await page.getByRole('link', { name: 'Akari', exact: true }).waitFor();
  expect(await page.getByRole('searchbox').inputValue()).toBe('light up');
});
