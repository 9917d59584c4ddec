import { chmodSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { globSync } from 'tinyglobby';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test, vi } from 'vitest';
import { FLAGS, setControls } from '../../src/base/controls.ts';
import { shareFragment } from '../../src/formats/play-link/play-link.ts';
import { format, parse } from '../../src/index.ts';
import { formatBackup, isBackup, parseBackup, restore } from '../../src/studio/app/backup.ts';
import { draftsOf } from '../../src/studio/app/files.ts';
import { bestOf, typeMatches } from '../../src/studio/app/search.ts';
import { amendDraft, idOf, readDraft, readProgress, writeDraft, writeProgress } from '../../src/studio/app/store.ts';
import { allWork, draftFor, progressIdOf, readLink, removeWork } from '../../src/studio/app/work.ts';
import { STUDIO_CONTROLS } from '../../src/studio/engine/controls.ts';
import { editing } from '../../src/studio/engine/editing.ts';
import { making } from '../../src/studio/engine/making.ts';
import { opening } from '../../src/studio/engine/opening.ts';
import { playing } from '../../src/studio/engine/playing.ts';
import { Workbench } from '../../src/studio/engine/workbench.ts';
import { serving } from '../support/browser.js';
import { scratch } from '../support/command.js';
import { exampleText, file, TYPE_NAMES } from '../support/examples.js';

const bench = new Workbench([]);
const { open, list, edit, generate, generateForm, convert, resume, play } = {
  ...opening(bench),
  ...editing(bench),
  ...playing(bench),
  ...making(bench, () => {}),
};
const [MASYU, AKARI] = ['masyu', 'akari'].map(exampleText);
const linkTo = (text) => `https://example.org/studio/#${shareFragment(text)}`;

describe('opening', () => {
  test.each([
    (link) => link,
    (link) => `Try this one: ${link}. It took me an hour!`,
    (link) => `Hello,\r\n\r\n> <${link}>\r\n`,
    (link) => `[${link}](${link})`,
    (link) => `[InternetShortcut]\r\nURL=${link}\r\n`,
  ])('a play link is found among other words: %#', (around) => {
    expect(open(around(linkTo(MASYU)))).toEqual({ texts: [MASYU], areToSolve: [true], warnings: [] });
  });

  test('every link of a message is opened, and a damaged one is reported', () => {
    const { texts } = open(`${linkTo(MASYU)} and ${linkTo(AKARI)}\nhttps://puzz.link/p?mashu/3/3/i02`);
    expect(texts.map((text) => parse(text).type.name)).toEqual(['masyu', 'akari', 'masyu']);
    expect(() => open(`Here: ${linkTo(MASYU).slice(0, -5)} Enjoy`)).toThrow('cut short or damaged');
  });

  const penpa = format(parse(MASYU), { to: 'penpa', answerCheck: false });
  test.each([
    ['https://puzz.link/p?mashu/3/3/i02', true],
    ['https://puzz.link/p?mashu_edit/3/3/i02', false],
    ['https://pzplus.tck.mn/p?type=editor&mashu/3/3/i02', false],
    ['https://example.org/loopy.html#2x1t0:33', true],
    [penpa, true],
    [penpa.replace('m=solve', 'm=edit'), false],
    [format(parse(MASYU), { to: 'pzprv3' }), false],
    [`source: ${linkTo(AKARI)}\n${MASYU}`, false],
  ])('only a link for solvers is one to solve: %#', (input, isToSolve) => {
    expect(open(input).areToSolve).toEqual([isToSolve]);
  });

  test.each([
    ['star battle', 'star-battle'],
    ['MASHU', 'masyu'],
    ['slitherlink', 'slitherlink'],
    ['one way', 'one-way-turn'],
  ])('a search for "%s" leads to %s', (query, name) => {
    expect(
      bestOf(
        query,
        list().filter((type) => typeMatches(query, type)),
      ).name,
    ).toBe(name);
  });
});

describe('messages', () => {
  beforeEach(() => setControls(STUDIO_CONTROLS));
  afterEach(() => setControls(FLAGS));
  const problemOf = (text) => edit(file(text)).screen.problem.message;

  test("name the studio's controls", () => {
    expect(problemOf('type: qqqqqq')).toBe('there is no type "qqqqqq"; the gallery lists them');
    expect(problemOf('type: masyu / with: qqqqqq')).toMatch(/; "Add or drop rules" lists them$/);
    expect(() => open('https://puzz.link/p?slither/v:/2/1/3d')).toThrow(/with the list of types in "Open a puzzle"$/);
    expect(() => generate('wall', { size: '2x2', difficulty: 'hard' })).toThrow(/try another "size"$/);
    expect(convert(exampleText('liar-slitherlink'), 'puzzlink').warnings.join()).toContain(
      'with the type "liar-slitherlink"',
    );
  });

  test('no code that the studio runs writes a flag or a command into one', () => {
    const folders = 'studio,workshop,formats,pencil,mazes,core,picture,sat,base';
    const found = globSync(`src/{${folders}}/**/*.ts`).filter((path) =>
      readFileSync(path, 'utf8')
        .split('\n')
        .some(
          (line) => !/^\s*(\/\/|\/?\*)/.test(line) && /['"`].*(?<![\w(-])--([a-z]{2}|\$)|"mazewright \w/.test(line),
        ),
    );
    // The second writes the command of a `generated:` line.
    expect(found.sort()).toEqual(['src/base/controls.ts', 'src/workshop/generate.ts']);
  });
});

describe('too large a board', () => {
  const LIMIT = 'at most 40000 cells';

  test.each([
    ['wall', '300x300'],
    ['wall', '40 × 40 × 40'],
    ['wall', '50000'],
    ['lar', '300'],
    ['masyu', '300x300'],
  ])('%s of %s is refused before it is made', (name, size) => {
    expect(() => generate(name, { size })).toThrow(LIMIT);
    expect(edit(exampleText(name), { kind: 'resize', size }).screen.refusal).toContain(LIMIT);
  });

  test('a size is asked for wherever there is one', () => {
    expect(parse(generate('wall', { size: '300' })).keys.shape).toBe('300');
    expect(TYPE_NAMES.filter((name) => !generateForm(name).takes.includes('size'))).toEqual(['fractal']);
  });
});

describe('in the browser', () => {
  function freshStorage(entries = {}) {
    const methods = {
      getItem: (key) => entries[key] ?? null,
      setItem: (key, value) => Reflect.set(entries, key, value),
      removeItem: (key) => Reflect.deleteProperty(entries, key),
    };
    vi.stubGlobal('localStorage', Object.setPrototypeOf(entries, methods));
    return entries;
  }
  beforeEach(() => {
    vi.stubGlobal('dispatchEvent', () => {});
    vi.stubGlobal('StorageEvent', Event);
    freshStorage();
  });
  afterEach(() => vi.unstubAllGlobals());

  const mark = (id, text, present, past = ['start']) =>
    writeProgress(`${id}.0`, { text, seconds: 9, past, present, future: [], changed: Date.now() });
  const positions = () =>
    allWork()
      .map(({ progress }) => progress[0]?.present)
      .sort();

  test('a link, its paste and its draft have the same marks, until the draft is edited', () => {
    mark(progressIdOf(MASYU), MASYU, 'first');
    const [begun] = allWork();
    expect([begun.opensIn, readLink(begun.id)]).toEqual(['play', MASYU]);
    const id = draftFor(MASYU, 'edit');
    expect(readProgress(`${id}.0`).present).toBe('first');
    expect([draftFor(MASYU, 'play'), progressIdOf(MASYU), allWork().length]).toEqual([id, id, 1]);
    writeDraft(id, `title: Mine\n${MASYU}`);
    expect(readProgress(`${progressIdOf(MASYU)}.0`).present).toBe('first');
    expect(draftFor(`title: Mine\n${MASYU}`, 'edit')).not.toBe(id);
  });

  test("a deleted draft does not come back as its link, and a contest's marks are no draft", () => {
    mark(progressIdOf(MASYU), MASYU, 'first');
    mark(idOf(`owner${AKARI}`), AKARI, 'entry');
    draftFor(MASYU, 'edit');
    removeWork(allWork()[0]);
    expect(allWork()).toEqual([]);
  });

  test('drafts of 0.1.0 that were being solved open in the player, and go through an export whole', () => {
    const lines = readFileSync('test/stored/studio.jsonl', 'utf8').trim().split('\n');
    freshStorage(Object.fromEntries(lines.map((line) => JSON.parse(line))));
    const withoutIds = () => allWork().map(({ id: _, ...work }) => work);
    const [before, backup] = [withoutIds(), formatBackup()];
    expect(new Set(before.map(({ opensIn }) => opensIn))).toEqual(new Set(['play']));
    freshStorage();
    expect(restore(parseBackup(backup))).toEqual({ added: 43, known: 0 });
    expect(withoutIds()).toEqual(before);
  });

  test('the stored export opens, with its marks', () => {
    restore(parseBackup(readFileSync('test/stored/drafts.json', 'utf8')));
    const works = allWork().map(({ text, name, opensIn, progress: { 0: marks } }) => {
      const subject = { text, goal: 0 };
      if (marks) expect(resume(subject, { text: marks.text, position: marks.present })).toBeUndefined();
      const isFinished = marks && play(subject, marks.present, undefined, {}).screen.finished !== undefined;
      return [parse(text).type.name, name, opensIn, isFinished];
    });
    expect(works.sort()).toEqual([
      ['akari', undefined, 'play', false],
      ['lar', 'monday.puzzle', 'edit', undefined],
      ['masyu', undefined, 'play', true],
    ]);
  });

  test('an import adds what differs, once, and changes nothing that is there', () => {
    const [masyu, akari] = [MASYU, AKARI].map((text) => draftFor(text, 'play'));
    mark(masyu, MASYU, 'a');
    mark(akari, AKARI, 'b');
    const backup = parseBackup(formatBackup());
    mark(masyu, MASYU, 'after a', ['start', 'a']);
    mark(akari, AKARI, 'another way');
    const before = { ...localStorage };
    expect(restore(backup)).toEqual({ added: 1, known: 1 });
    expect(restore(backup)).toEqual({ added: 0, known: 2 });
    expect({ ...localStorage }).toMatchObject(before);
    expect([positions(), progressIdOf(AKARI)]).toEqual([['after a', 'another way', 'b'], akari]);
  });

  test.each([
    [(text) => text.slice(0, -20), 'cut short or damaged'],
    [(text) => `// My drafts\n${text}`, 'cut short or damaged'],
    [(text) => text.replace('"seconds":9', '"seconds":null'), 'the "progress" of draft 1'],
    [(text) => text.replace('"version":1', '"version":2'), 'a later release'],
    [(text) => text.replace('"text"', '"txet"'), 'the "text" of draft 1'],
    [(text) => text.replace('"past":["start"]', '"past":7'), 'the "progress" of draft 1'],
  ])('a damaged export is refused: %#', (damaged, message) => {
    mark(draftFor(MASYU, 'play'), MASYU, 'a');
    const text = damaged(formatBackup());
    expect(isBackup(text)).toBe(true);
    expect(() => parseBackup(text)).toThrow(message);
  });

  test('a file keeps its draft through a save, and gets a new one when it changes on disk', () => {
    const draftOf = (text) => draftsOf([{ name: 'a.puzzle', text }])[0];
    const id = draftOf(MASYU);
    writeDraft(id, AKARI);
    expect(draftOf(MASYU)).toBe(id);
    amendDraft(id, { onDisk: AKARI });
    expect(draftOf(AKARI)).toBe(id);
    expect([readDraft(draftOf(MASYU)).text, readDraft(id).text]).toEqual([MASYU, AKARI]);
  });
});

describe('saving to a file', () => {
  const { folder, save } = scratch();
  const crlf = (text) => text.replaceAll('\n', '\r\n');
  const [plain, several, windows, changed, guarded, locked, links] = Object.entries({
    plain: MASYU,
    several: `${MASYU}---\n// The second\n${MASYU}---\n${AKARI}`,
    windows: Buffer.from(`\ufeff${crlf(MASYU)}`, 'utf16le'),
    changed: MASYU,
    guarded: MASYU,
    locked: MASYU,
    links: 'https://puzz.link/p?mashu/3/3/i02\n',
  }).map(([name, content]) => save(`${name}.puzzle`, content));
  const TITLED = `title: Łódź\n${MASYU}`;
  const read = (path) => readFileSync(path, 'utf8');
  let server;
  beforeAll(async () => {
    server = await serving(['studio', folder]);
  });
  afterAll(() => server.stop());

  const served = async (name) =>
    (await (await fetch(`${server.address}inputs.json`)).json()).puzzles.find((puzzle) => puzzle.name === name);
  function post(body, headers = { origin: new URL(server.address).origin }) {
    return new Promise((resolve) => {
      const sent = request(`${server.address}save`, { method: 'POST', headers }, async (response) => {
        const text = Buffer.concat(await response.toArray()).toString();
        resolve({ status: response.statusCode, ...(text && JSON.parse(text)) });
      });
      sent.end(JSON.stringify({ key: server.key, ...body }));
    });
  }
  const saveAs = async (name, text) => post({ name, onDisk: (await served(name)).text, text });

  test('the file is replaced whole, and keeps its mode', async () => {
    chmodSync(plain, 0o600);
    expect(await saveAs(plain, TITLED)).toEqual({ status: 200, onDisk: TITLED });
    expect([read(plain), (await served(plain)).text, statSync(plain).mode & 0o777]).toEqual([TITLED, TITLED, 0o600]);
    expect(readdirSync(folder)).toHaveLength(7);
  });

  test('only its own part of a file of several, even when two are saved at once', async () => {
    await Promise.all([saveAs(`${several} (2)`, TITLED.trimEnd()), saveAs(`${several} (3)`, `title: Last\n${AKARI}`)]);
    const expected = `${MASYU}---\n${TITLED}---\ntitle: Last\n${AKARI}`;
    expect(read(several)).toBe(expected);
    for (const text of ['', `${MASYU}---\n${AKARI}`])
      expect((await saveAs(`${several} (1)`, text)).problem).toContain('just one puzzle');
    expect(read(several)).toBe(expected);
  });

  test('a file from Windows keeps its line endings, and is marked as UTF-8', async () => {
    const { onDisk } = await saveAs(windows, TITLED);
    expect([read(windows), (await served(windows)).text]).toEqual([`\ufeff${crlf(TITLED)}`, onDisk]);
  });

  test('never over a change made on disk, which the next page is given', async () => {
    writeFileSync(changed, AKARI);
    expect((await post({ name: changed, onDisk: MASYU, text: TITLED })).problem).toContain('changed on disk');
    expect([read(changed), (await served(changed)).text]).toEqual([AKARI, AKARI]);
  });

  test("not to a read-only file, another tool's file, or one that was not named", async () => {
    chmodSync(locked, 0o444);
    const stranger = save('stranger.puzzle', MASYU);
    expect((await saveAs(locked, TITLED)).problem).toContain('read-only');
    expect([(await served(links)).canSave, (await saveAs(links, TITLED)).status]).toEqual([false, 409]);
    expect((await post({ name: stranger, onDisk: MASYU, text: TITLED })).problem).toContain('not started on this file');
    expect([read(locked), read(stranger), await served(stranger)]).toEqual([MASYU, MASYU, undefined]);
  });

  test('not without the key in the printed address', async () => {
    expect(server.key).toHaveLength(32);
    for (const key of [undefined, '', server.key.slice(1), '0'.repeat(32)]) {
      const { status, problem } = await post({ name: guarded, onDisk: MASYU, text: TITLED, key });
      expect([status, problem]).toEqual([403, expect.stringContaining('the whole address')]);
    }
    expect(read(guarded)).toBe(MASYU);
    expect(await (await fetch(`${server.address}inputs.json`)).text()).not.toContain(server.key);
  });

  test.each([
    [{}],
    [{ origin: 'null' }],
    [{ origin: 'https://puzzles.example' }],
    [{ origin: 'http://127.0.0.1:1' }],
    [{ origin: 'http://puzzles.example', host: 'puzzles.example' }],
  ])('not for another page: %j', async (headers) => {
    expect((await post({ name: guarded, onDisk: MASYU, text: TITLED }, headers)).status).toBe(403);
    expect(read(guarded)).toBe(MASYU);
  });
});
