import { mkdtempSync, readFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { formatStop } from '../../src/base/grid.ts';
import { shareFragment } from '../../src/formats/play-link/play-link.ts';
import { check, format, generate, parse } from '../../src/index.ts';
import { layoutOf } from '../../src/mazes/wall/picture.ts';
import { wallsOf } from '../../src/mazes/wall/puzzle.ts';
import { audit, boardOf, isPaintedAt, launch, middleOf, serving } from '../support/browser.js';
import { mazewright, scratch } from '../support/command.js';
import { exampleText, file } from '../support/examples.js';
import { RUNS } from '../support/runs.js';
import { strokesFor } from '../support/strokes.js';

const RULES = ['--rules', 'examples/rules/tilt.mjs'];
const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };
const MARKUP = '<img src=x onerror="throw 1"> Łódź';
const { folder, save } = scratch();
let [browser, server, page] = [];
const faults = [];

beforeAll(async () => {
  const inputs = [save('first.puzzle', exampleText('lar')), 'examples/rules/tilt.puzzle'];
  [browser, server] = await Promise.all([launch(), serving(['studio', ...inputs, ...RULES])]);
});
afterAll(() => Promise.all([browser?.close(), server?.stop()]));
afterEach(async () => {
  await page?.context().close();
  expect(faults.splice(0)).toEqual([]);
});

async function visit(address, options = {}, prepare = () => {}) {
  const context = await browser.newContext({
    viewport: { width: 1280, height: 900 },
    permissions: ['clipboard-read', 'clipboard-write'],
    ...options,
  });
  page = await context.newPage();
  page.setDefaultTimeout(30_000);
  page.on('pageerror', (error) => faults.push(error.message));
  context.on(
    'request',
    (request) =>
      /^(file|blob|data):/.test(request.url()) ||
      request.url().startsWith(server.address) ||
      faults.push(request.url()),
  );
  await prepare();
  await page.goto(new URL(address, server.address).href);
  return boardOf(page);
}

const play = (text, ...rest) => visit(`#${shareFragment(text)}`, ...rest);
const press = (name) => page.getByRole('button', { name, exact: true }).click();
const sees = (text) => page.getByText(text).first().waitFor();
const fileText = () => page.getByLabel('The puzzle file').inputValue();

async function edit(text, options) {
  const board = await play(text, options);
  await press('Edit');
  await page.getByLabel('The puzzle file').waitFor();
  return board;
}

async function enter(board, text, draw = board.drag) {
  await board.settled();
  let inHand;
  for (const { tool, spots, at, text: typed, button, label, waits } of strokesFor(parse(text))) {
    const toolButton = page
      .getByRole('group', { name: 'Tools' })
      .getByRole('button', { name: tool ?? '-', pressed: false });
    if (tool !== inHand && (await toolButton.count())) await toolButton.click();
    inHand = tool;
    if (label) await sees(label);
    if (button) await press(button);
    else if (spots) await draw(spots);
    else if (!waits) {
      await board.click(at);
      await page.keyboard.type(typed);
    }
  }
}

describe('playing', () => {
  // Every type is solved by its strokes in playing.test.js, so one for each way of pointing will do here.
  const KINDS = ['yajilin', 'cumulative'];
  // mazes.browser.test.js has a small maze of each of these kinds.
  const MORE_KINDS = 'jigsaw phase fractal one-two-three equation tetrahedron foursquare epr some-assembly wall'.split(
    ' ',
  );

  test.each(RUNS > 1 ? [...KINDS, ...MORE_KINDS] : KINDS)('%s is solved with the mouse', async (name) => {
    const text = exampleText(name);
    await enter(await play(text), text);
    await sees(/^Solved in/);
    expect(await page.locator('output').textContent()).toContain(check(parse(text)).key ?? '');
  });

  const tiled = (tiling) => format(generate('wall', { size: tiling === 'polar' ? 3 : 4, seed: 5, set: { tiling } }));
  const WAYS_TO_WALK = {
    mouse: (board, spots) => board.drag(spots),
    touch: (board, spots) => board.swipe(spots),
    // Where several moves lie that way, each press chooses the next of them and Enter takes it.
    async keyboard(board, spots, labels) {
      await board.click(spots[0]);
      for (const [move, [x, y]] of spots.slice(1).entries()) {
        const [across, down] = [x - spots[move][0], y - spots[move][1]];
        const sideways = across > 0 ? 'ArrowRight' : 'ArrowLeft';
        const key = Math.abs(across) > Math.abs(down) ? sideways : `Arrow${down > 0 ? 'Down' : 'Up'}`;
        for (let presses = 1; ; presses++) {
          for (const name of [...Array(presses).fill(key), 'Enter']) await page.keyboard.press(name);
          await board.settled();
          if (await page.getByText(new RegExp(`^(You are at ${labels[move + 1]}$|Solved in)`)).count()) break;
          expect(presses).toBeLessThan(4);
          await page.keyboard.press('Backspace');
        }
      }
    },
  };
  const TILINGS = ['hex', 'triangle', 'polar', 'weave'];
  const walks = TILINGS.flatMap((tiling) => Object.keys(WAYS_TO_WALK).map((way) => [tiling, way]));

  test.each(RUNS > 1 ? walks : [['polar', 'touch']])('a %s wall maze is walked by %s', async (tiling, way) => {
    const text = tiled(tiling);
    const puzzle = parse(text);
    const { route } = check(puzzle).solutions[0];
    const layout = layoutOf(wallsOf(puzzle));
    const spots = route.map((stop) => layout.place(wallsOf(puzzle).cellAt(stop))).map(([y, x]) => [20 * x, 20 * y]);
    const board = await play(text, way === 'touch' ? PHONE : {});
    await WAYS_TO_WALK[way](board, spots, route.map(formatStop));
    await sees(/^Solved in/);
  });

  test('a loop is drawn by touch, and the page stays still', async () => {
    const text = exampleText('masyu');
    const board = await play(text, PHONE);
    await enter(board, text, board.swipe);
    await sees(/^Solved in/);
    expect(
      await page.evaluate(() => [
        scrollY,
        document.documentElement.scrollWidth,
        document.body.scrollHeight > innerHeight,
      ]),
    ).toEqual([0, 375, true]);
  });

  test.each([
    [
      'type: masyu / grid: / * . . / . . . / . . .',
      'Shift+ArrowRight Shift+ArrowRight Shift+ArrowDown Shift+ArrowDown Shift+ArrowLeft Shift+ArrowLeft Shift+ArrowUp Shift+ArrowUp',
    ],
    ['type: one-way-turn / forbid: left / grid: / S . / F .', 'ArrowRight ArrowDown ArrowLeft'],
    ['type: theseus / grid: / . S . F / . # . . / . . M .', 'Space ArrowRight ArrowRight'],
    ['type: fillomino / grid: / 3 . 1 / . 2 .', 'ArrowDown 3 ArrowUp ArrowRight 3 ArrowDown ArrowRight 2'],
  ])('%s is solved by the keyboard alone', async (text, keys) => {
    await (await play(file(text))).settled();
    while (!(await page.evaluate(() => document.activeElement.matches('.room')))) await page.keyboard.press('Tab');
    for (const key of keys.split(' ')) {
      await page.keyboard.press(key);
      await boardOf(page).settled();
    }
    await sees(/^(Solved in|You got there)/);
  });

  test('a stroke is one step, and the work and its history survive a reload', async () => {
    const board = await play(exampleText('masyu'));
    const drawing = async () =>
      (await board.settled()) &&
      page.$$eval('.room path', (paths) => paths.map((path) => path.getAttribute('d')).join());
    const empty = await drawing();
    await board.drag(
      [
        [0, 0],
        [0, 3],
        [2, 3],
      ].map(middleOf),
    );
    const drawn = await drawing();
    await page.reload();
    expect(await drawing()).toBe(drawn);
    await press('Undo');
    await page.getByText('again for the technique').waitFor({ state: 'detached' });
    await expect.poll(drawing).toBe(empty);
    await page.keyboard.press('Control+y');
    await expect.poll(drawing).toBe(drawn);
  });

  test('a hint is marked, and a wrong turn is found and taken back', async () => {
    const board = await play(exampleText('akari'));
    await press('Hint');
    await sees('again for the technique');
    await press('Hint');
    await sees('The technique is');
    await press('Hint');
    await sees(/\(rules? \d/);
    // A move, such as taking the hint back, starts its stages again.
    await press('Hint');
    await sees('again for the technique');
    await press('Undo');
    await press('Hint');
    await sees('again for the technique');
    const [{ bulbs }] = check(parse(exampleText('akari'))).solutions;
    const { grid } = parse(exampleText('akari')).blocks;
    await board.click(middleOf([6, [...bulbs[6]].findIndex((own, column) => own === '.' && grid[6][column] === '.')]));
    await press('Where did I go wrong?');
    await press('Go back to before that');
    await press('Where did I go wrong?');
    await sees('all your marks are right');
  });

  test('the solid rolls where it is clicked, and the net works without WebGL', async () => {
    const text = exampleText('tetrahedron');
    await play(text);
    await page.waitForFunction(() => self.mazewright?.solid && document.querySelector('.globe')?.width !== 300);
    await press('Start with blue at the top corner');
    await sees('Moves: 0');
    const { x, y, width, height } = await page.locator('.globe').boundingBox();
    for (let turn = 0; turn < 12 && (await page.getByText('Moves: 0').count()); turn++) {
      await page.mouse.click(x + width / 2 + 42 * Math.sin(turn), y + 0.42 * height + 42 * Math.cos(turn));
      await boardOf(page).settled();
    }
    await sees('Moves: 1');
    await page.context().close();
    const blind = () =>
      page.addInitScript(() => Object.assign(HTMLCanvasElement.prototype, { getContext: () => null }));
    await enter(await play(text, {}, blind), text);
    await sees(/^Solved in/);
    expect(await page.locator('.globe').count()).toBe(0);
  });

  test('a 30x45 board is zoomed and drawn on, on a phone', async () => {
    const rows = Array.from({ length: 30 }, (_, row) =>
      Array.from({ length: 45 }, (_, column) => ((row + column) % 3 ? '.' : 2)).join(' '),
    );
    const board = await play(`type: slitherlink\ngrid:\n${rows.join('\n')}\n`, PHONE);
    for (let step = 0; step < 5; step++) await press('Zoom in');
    const [one, other] = await board.onScreen([
      [880, 600],
      [920, 600],
    ]);
    expect(other.x - one.x).toBeGreaterThan(35);
    await board.swipe([
      [880, 600],
      [920, 600],
    ]);
    await page.waitForFunction(isPaintedAt, [900, 600]);
    expect(await page.evaluate(isPaintedAt, [940, 600])).toBe(false);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
  });
});

describe('editing', () => {
  const MAZE = file('type: one-way-turn / forbid: left / grid: / S . . / # # . / F . .');

  test('a recorded maze is broken, shows its short cut, and is mended by a click', async () => {
    const board = await edit(MAZE);
    await sees('One solution, of length 6');
    await press('Record the intended route');
    await sees('That becomes the intended route');
    await enter(board, MAZE);
    await expect.poll(fileText).toContain('intended: r1c1 r1c2 r1c3 r2c3');
    await press('Erase');
    await board.click(middleOf([1, 0]));
    await sees('A short cut: 2 in place of 6');
    await page.getByRole('img', { name: 'The intended route' }).waitFor();
    await press('r2c1: nothing → #');
    await sees('One solution, of length 6');
    await page.reload();
    expect(await fileText()).toMatch(/intended: r1c1.*\n# # \./s);
  });

  test('two tabs share a draft, whose undo outlasts a test solve and a reload', async () => {
    const board = await edit(MAZE);
    await board.click(middleOf([0, 1]));
    const other = await page.context().newPage();
    await other.goto(page.url());
    await boardOf(other).click(middleOf([2, 1]));
    await expect.poll(fileText).toContain('S # .\n# # .\nF # .');
    await other.close();
    await press('Record the intended route');
    await sees('Moves: 0');
    await page.keyboard.press('Control+z');
    await press('Play');
    await page.reload();
    await press('Edit');
    await press('Cancel');
    await press('Undo');
    await expect.poll(fileText).toContain('S # .\n# # .\nF . .');
  });

  test('a token is typed under the mouse, and is a step though its beginning was refused', async () => {
    const text = file('type: yajilin / grid: / . . / . .');
    const board = await edit(text);
    await press('Erase');
    const [{ x, y }] = await board.onScreen([middleOf([0, 1])]);
    await page.mouse.move(x, y);
    await page.keyboard.type('1v');
    await expect.poll(fileText).toMatch(/\. +1v/);
    await page.reload();
    await press('Undo');
    await expect.poll(fileText).toBe(text);
  });

  test('a key that is typed just before a test solve is kept', async () => {
    await edit(MAZE);
    await page.getByLabel('title').fill('At the last moment');
    await page.evaluate(() => {
      document.activeElement.blur();
      location.hash = location.hash.replace('edit', 'play');
    });
    await page.getByRole('heading', { name: 'At the last moment' }).waitFor();
    await press('Edit');
    expect(await fileText()).toContain('title: At the last moment');
  });

  test('in a full storage, old steps to undo make room for a draft', async () => {
    const board = await edit(MAZE);
    await page.evaluate(() => {
      const progress = { text: '', seconds: 1, past: ['x'.repeat(9000)], present: 'kept', future: [] };
      localStorage['mazewright.1.play.old.0'] = JSON.stringify(progress);
      localStorage.filler = '';
      for (let size = 2 ** 23; size >= 1; size /= 2) {
        try {
          localStorage.filler += 'x'.repeat(size);
        } catch {}
      }
    });
    await page.getByLabel('The puzzle file').fill(`title: Saved, though there was no room for it\n${MAZE}`);
    await board.settled();
    await page.reload();
    expect(await fileText()).toContain('title: Saved');
    const old = await page.evaluate(() => JSON.parse(localStorage['mazewright.1.play.old.0']));
    expect([old.past, old.present]).toEqual([[], 'kept']);
  });

  test('the board follows the text, and a newer edit cancels a long search', async () => {
    await edit(MAZE);
    const field = page.getByLabel('The puzzle file');
    await field.fill(format(parse('type: nurikabe\nsize: 14x14\ngrid:\n61 . . . . . . . . . . . . 62\n')));
    await sees('Nurikabe');
    await field.fill(file('type: masyu / grid: / o x'));
    await sees('Line 3, column 3: "x" cannot stand');
    await field.fill(file('type: masyu / grid: / * . . / . . . / . . *'));
    await page.getByRole('heading', { name: 'One solution' }).waitFor({ timeout: 15_000 });
  });

  test('a damaged link gets a message, and the draft is kept', async () => {
    await edit(MAZE);
    await page.getByLabel('The puzzle file').fill(`title: ${MARKUP}\n${MAZE}`);
    await page.goto(`${server.address}#${shareFragment(exampleText('akari')).slice(0, -9)}`);
    await sees('cut short or damaged');
    await page.getByRole('link', { name: MARKUP }).click();
    await press('Open');
    await page.getByLabel('or the text of a file').fill('https://puzz.link/p?nurikabe/3/3/2m-');
    await page.getByRole('dialog').getByRole('button', { name: 'Open' }).click();
    await page.getByRole('alert').waitFor();
    await press('Close');
    expect(await fileText()).toBe(`title: ${MARKUP}\n${MAZE}`);
    await press('Play');
    await page.getByRole('heading', { name: MARKUP }).waitFor();
    expect(await page.locator('img').count()).toBe(0);
  });

  test('a pasted link and a dropped file open, and go out again in every form', async () => {
    const link = 'https://puzz.link/p?mashu/3/3/i02';
    await visit('');
    await sees('Shading puzzles');
    await page.evaluate((text) => navigator.clipboard.writeText(text), link);
    await page.keyboard.press('Control+v');
    await press('Edit');
    await sees('One solution');
    await press('Share');
    for (const [button, start] of [
      ['a puzz.link link', link],
      ['a Penpa+ link', 'https://swaroopg92'],
      ['a play link', `${server.address}#p=1.`],
    ]) {
      await press(`Copy ${button}`);
      await expect
        .poll(() => page.evaluate(() => navigator.clipboard.readText()), { timeout: 20_000 })
        .toContain(start);
    }
    for (const [button, mark] of [
      ['the file', 'type: masyu'],
      ['as SVG', '<svg'],
      ['as PNG', 'PNG'],
    ]) {
      const [download] = await Promise.all([page.waitForEvent('download'), press(`Save ${button}`)]);
      expect(readFileSync(await download.path(), 'latin1').slice(0, 12)).toContain(mark);
    }
    await press('Close');
    await page.evaluate(
      (bytes) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(bytes)], 'maze.txt'));
        document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
      },
      [...Buffer.from(`\ufeff${MAZE.replaceAll('\n', '\r\n')}`, 'utf16le')],
    );
    await sees('One solution, of length 6');
  });
});

test("a puzzle is generated, a long run is cancelled, and a setter's own type is opened", async () => {
  await visit('#type=lar');
  await page.getByText('Generate one for me').click();
  await page.getByLabel('size').fill('12x12');
  await page.getByLabel('least length').fill('400');
  await press('Generate');
  await sees(/So far: .*\d+/);
  await press('Cancel');
  await page.getByLabel('size').fill('4x4');
  await page.getByLabel('least length').fill('6');
  await page.getByLabel('difficulty').selectOption('easy');
  await press('Generate');
  await sees('Moves: 0');
  await page.getByRole('link', { name: 'Mazewright' }).click();
  await page.getByRole('link', { name: 'tilt.puzzle' }).click();
  await sees('One solution, of length 12');
});

test.each([
  ['light', {}],
  ['dark', PHONE],
])('axe finds nothing serious in %s, and nothing is too wide', async (colorScheme, device) => {
  await visit('', { ...device, colorScheme });
  await page.getByRole('link', { name: 'Fillomino', exact: true }).click();
  await page.getByText('Generate one for me').click();
  for (const step of [
    () => sees('difficulty'),
    () =>
      page
        .getByText('Play the example')
        .click()
        .then(() => sees('Hint')),
    () => press('Edit').then(() => sees('One solution')),
    () => press('Share'),
    () =>
      press('Close')
        .then(() => page.getByRole('link', { name: 'Mazewright' }).click())
        .then(() => sees('Walk mazes')),
  ]) {
    await step();
    await audit(page);
  }
});

test.each(['', `#${shareFragment(exampleText('masyu'))}`])(
  'the first load of "%s" is under 200 kB',
  async (address) => {
    const bodies = [];
    await visit(address, {}, () =>
      page.on('response', (response) => response.url().startsWith('http') && bodies.push(response.body())),
    );
    await page.waitForSelector('.items');
    await page.waitForFunction(() =>
      [...document.querySelectorAll('.thumbnail')].every(
        (card) => card.firstChild || card.getBoundingClientRect().top > innerHeight,
      ),
    );
    await page.waitForLoadState('networkidle');
    expect((await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0)).toBeLessThan(200_000);
  },
);

test("a setter's module that takes the whole vocabulary runs, and a game ID is opened", async () => {
  const inputs = { puzzles: [], modules: [readFileSync('examples/rules/pearl-yajilin.mjs', 'utf8')] };
  await play(readFileSync('examples/rules/pearl-yajilin.puzzle', 'utf8'), {}, () =>
    page.route('**/inputs.json', (route) => route.fulfill({ json: inputs })),
  );
  await sees(/^A beacon counts/);
  await press('Open');
  await page.locator('dialog textarea').fill('https://example.org/loopy.html#2x1t0:33');
  await page.locator('dialog button.main').click();
  await sees('Rules of Slitherlink');
  await press('Edit');
  await expect.poll(fileText).toBe(`${file('type: slitherlink / grid: / 3 3').trimEnd()}\n`);
});

test("an archive's page is played from disk, with own rules and hints", async () => {
  const site = mkdtempSync(join(folder, 'site'));
  expect(mazewright(['book', 'examples/rules/tilt.puzzle', 'examples/akari.puzzle', '-o', site, ...RULES]).status).toBe(
    0,
  );
  const board = await visit(pathToFileURL(join(site, 'puzzles', 'akari.html')));
  await press('Hint');
  await sees('again for the technique');
  await enter(board, exampleText('akari'));
  await sees(/^Solved in/);
  await page.goto(pathToFileURL(join(site, 'puzzles', 'tilt.html')).href);
  await page.locator('.offers button').first().click();
  await sees('Moves: 1');
});

test('without a solver, a route to the finish is not called solved', async () => {
  const site = mkdtempSync(join(folder, 'site'));
  const maze = save('one-way-turn.puzzle', file('type: one-way-turn / forbid: left / grid: / S . / F .'));
  expect(mazewright(['book', maze, '-o', site, '--solutions', 'none']).status).toBe(0);
  const board = await visit(pathToFileURL(join(site, 'puzzles', 'one-way-turn.html')));
  await board.drag(
    [
      [0, 0],
      [0, 1],
      [1, 1],
      [1, 0],
    ].map(middleOf),
  );
  await sees('Length 3. It is the solution if no route is shorter.');
  expect(await page.getByText(/^Solved/).count()).toBe(0);
});

test.each([
  ['/inputs.json', 'localhost', 200],
  ['/inputs.json', 'puzzles.example', 403],
  ['/', 'localhost.example', 403],
  ['/../mazewright.cjs', 'localhost', 404],
  ['/%2e%2e/%2e%2e/package.json', 'localhost', 400],
  ['/first.puzzle', 'localhost', 404],
])('the server answers %s for %s with %i', async (path, host, status) => {
  const { port } = new URL(server.address);
  const response = await new Promise((resolve) =>
    get({ host: '127.0.0.1', port, path, headers: { host: `${host}:${port}` } }, resolve),
  );
  expect(response.resume().statusCode).toBe(status);
});
