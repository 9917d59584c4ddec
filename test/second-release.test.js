// A sample of each format that the second release added. Like the rest of stored/, these files are never changed.
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { readShareLink } from '../src/formats/play-link/play-link.ts';
import { check, parse, parseAll } from '../src/index.ts';
import { readBookletSettings } from '../src/publish/booklet/settings.ts';
import { readDraft, readProgress } from '../src/studio/app/store.ts';
import { playing } from '../src/studio/engine/playing.ts';
import { Workbench } from '../src/studio/engine/workbench.ts';
import { filesIn } from './contest/folders.js';
import { copiesOf, PASSWORD, visitor } from './contest/support.js';
import { mazewright, scratch } from './support/command.js';

const FOLDER = 'test/stored/second-release';
const stored = (name) => readFileSync(join(FOLDER, name), 'utf8');
const linesOf = (name) => stored(name).trim().split('\n');
const storedContest = copiesOf(join(FOLDER, 'contest'));
const { folder, save } = scratch();

afterEach(() => vi.unstubAllGlobals());

function expectItsAnswer(puzzle) {
  const { sound, length, key } = check(puzzle);
  expect([sound, String(length ?? key ?? 'unique')], puzzle.type.name).toEqual([true, puzzle.keys['x-answer']]);
}

test.each([
  ['types.puzzle', 46],
  ['variants.puzzle', 24],
  ['mazes.puzzle', 16],
])('each puzzle in %s opens with its answer', (name, count) => {
  const puzzles = parseAll(stored(name));
  expect(puzzles).toHaveLength(count);
  puzzles.forEach(expectItsAnswer);
});

test("clues on sides and cages open with a setter's own rules", async () => {
  const bench = await Workbench.open([stored('own/cages-and-dots.mjs')]);
  const puzzle = bench.puzzle(stored('own/cages-and-dots.puzzle'));
  expect([Object.keys(puzzle.blocks), check(puzzle).verdict]).toEqual([
    expect.arrayContaining(['sides', 'cages']),
    'unique',
  ]);
});

test('play links open with their answers, and Penpa+ links with their boards', () => {
  for (const link of linesOf('play-links.txt')) expectItsAnswer(parse(readShareLink(link)));
  const boardOf = ({ type, blocks }) => ({ name: type.name, blocks });
  const boards = parseAll(`${stored('types.puzzle')}---\n${stored('variants.puzzle')}`).map(boardOf);
  for (const link of linesOf('penpa-links.txt')) expect(boards).toContainEqual(boardOf(parse(link)));
});

test('progress opens as solved as it was left, with its trial and its colours', () => {
  const entries = Object.fromEntries(linesOf('studio.jsonl').map((line) => JSON.parse(line)));
  vi.stubGlobal('localStorage', Object.setPrototypeOf(entries, { getItem: (key) => entries[key] }));
  const bench = new Workbench([]);
  const ids = Object.keys(entries).flatMap((key) => /\.draft\.(.*)/.exec(key)?.[1] ?? []);
  expect(ids).toHaveLength(18);
  for (const id of ids) {
    const { text } = readDraft(id);
    const [subject, { present, text: playedOn }] = [{ text, goal: 0 }, readProgress(`${id}.0`)];
    expect(playing(bench).resume(subject, { text: playedOn, position: present }), id).toBeUndefined();
    const { game, puzzle } = bench.game(subject);
    const { finished, trials, picture } = game.view(present);
    expect(finished, id).toBeDefined();
    if (puzzle.type.family !== 'pencil') continue;
    const { position: rejected } = game.apply(present, { kind: 'choose', action: 'reject trial' });
    expect([trials, game.view(rejected).trials, game.view(rejected).finished], id).toEqual([1, 0, undefined]);
    expect(game.view({ ...present, colours: undefined }).picture, id).not.toEqual(picture);
  }
});

test("a booklet's settings are all read", () => {
  const puzzles = join(FOLDER, 'archive', 'puzzles');
  expect(readBookletSettings(stored('booklet.txt'), FOLDER)).toMatchObject({
    title: 'Stored booklet',
    notes: ['The first paragraph.', 'The second paragraph.'],
    credits: ['Set by Mazewright'],
    logo: join(puzzles, 'nurikabe-holes.svg'),
    cover: true,
    layout: 'magazine',
    paper: 'letter',
    perPage: 4,
    cellSize: 9,
    answerBoxes: false,
    example: [join(puzzles, 'nurikabe-holes.puzzle')],
    solutions: 'separate',
    path: true,
    mono: true,
  });
});

// It is stored without its player. A third puzzle, gone.puzzle, was pruned from it.
test('an archive keeps its title, its puzzles and its retired address when a puzzle is added', () => {
  const site = join(folder, 'site');
  cpSync(join(FOLDER, 'archive'), site, { recursive: true });
  const added = save('gone.puzzle', 'type: masyu\ngrid:\n* . .\n. . .\n. . *\n');
  const boards = filesIn(site, ['puzzles/*.{puzzle,svg}']);
  expect(mazewright(['book', added, '-o', site]).status).toBe(0);
  expect(filesIn(site, ['puzzles/*.{puzzle,svg}', '!puzzles/masyu-gone-2.*'])).toEqual(boards);
  const [index, feed] = ['index.html', 'feed.xml'].map((name) => readFileSync(join(site, name), 'utf8'));
  expect(index).toContain('<h1>Stored archive</h1>');
  for (const card of stored('archive/index.html').match(/<li><a href="puzzles.*/g)) expect(index).toContain(card);
  for (const entry of stored('archive/feed.xml').match(/<entry>.*?<\/entry>/gs)) expect(feed).toContain(entry);
});

// Birch was given 20 minutes, which were taken back, and then the 10 that an outage had cost. It was left at 15 minutes.
test('a contest serves on, with its keys, grants and outage, and gives the same standings', async () => {
  const [contest, standings] = [storedContest(), JSON.parse(stored('contest-standings.json'))];
  contest.setClock(15);
  expect(contest.standings()).toEqual(standings);
  await contest.serve();
  const solver = visitor(contest);
  expect((await solver('/login', { name: 'Birch', password: PASSWORD })).status).toBe(200);
  const { secondsLeft, entries } = (await solver('/state')).json;
  expect([secondsLeft / 60, entries.slice(0, 2).map(({ status }) => status)]).toEqual([55, ['wrong', 'right']]);
  expect((await solver.enter(3, '13,2363')).json.status).toBe('right');
  contest.secret = stored('contest-secret.txt').trim();
  expect((await (await contest.organiser())('/organiser')).text).toContain('Took back 0:20:00');
  await contest.stop();
});
