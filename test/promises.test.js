// What a release has promised. The files in stored/ are only ever added to.
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readShareLink, shareFragment } from '../src/formats/play-link/play-link.ts';
import { check, parse, parseAll } from '../src/index.ts';
import { allDrafts, readProgress } from '../src/studio/app/store.ts';
import { editing } from '../src/studio/engine/editing.ts';
import { opening } from '../src/studio/engine/opening.ts';
import { playing } from '../src/studio/engine/playing.ts';
import { Workbench } from '../src/studio/engine/workbench.ts';
import { copiesOf, PASSWORD, visitor } from './contest/support.js';
import { mazewright, scratch } from './support/command.js';
import { surface } from './support/surface.js';

const stored = (name) => readFileSync(`test/stored/${name}`, 'utf8');
const linesOf = (name) => stored(name).trim().split('\n');

const storedContest = copiesOf('test/stored/contest');
/** In minutes after noon, when Birch's clock is still running. */
const MIDWAY = 45;

async function logIn(contest, name) {
  const ask = visitor(contest);
  expect((await ask('/login', { name, password: PASSWORD })).status).toBe(200);
  return ask;
}

test('no export, flag, type, key, route, setting or field of a release has gone', async () => {
  const contest = storedContest();
  contest.setClock(MIDWAY);
  const solver = await logIn(await contest.serve(), 'Birch');
  const [promised, present] = [linesOf('surface.txt'), surface(contest, (await solver('/state')).json)];
  expect(promised.filter((line) => !present.includes(line))).toEqual([]);
});

test('a stored puzzle file of each type opens with its answer', () => {
  const puzzles = parseAll(stored('every-type.puzzle'));
  expect(puzzles).toHaveLength(43);
  for (const puzzle of puzzles) {
    const { sound, length, key } = check(puzzle);
    expect([sound, String(length ?? key ?? 'unique')], puzzle.type.name).toEqual([true, puzzle.keys['x-answer']]);
  }
});

test('stored links and a pzprv3 file open as the same puzzle', () => {
  const [puzzLink, penpa, play] = linesOf('links.txt');
  const puzzles = [puzzLink, penpa, readShareLink(play), stored('castle-wall.pzprv3')].map((text) =>
    parse(text, { type: 'castle-wall' }),
  );
  const { grid } = parseAll(stored('every-type.puzzle')).find(({ type }) => type.name === 'castle-wall').blocks;
  expect(puzzles.map(({ blocks }) => blocks.grid)).toEqual([grid, grid, grid, grid]);
});

test("the studio's stored drafts open, each as solved as it was left", () => {
  const entries = Object.fromEntries(linesOf('studio.jsonl').map((line) => JSON.parse(line)));
  globalThis.localStorage = Object.defineProperty({ ...entries }, 'getItem', { value: (key) => entries[key] });
  const { play, resume } = playing(new Workbench([]));
  expect(allDrafts()).toHaveLength(43);
  for (const { id, text } of allDrafts()) {
    const [subject, progress] = [{ text, goal: 0 }, readProgress(`${id}.0`)];
    expect(resume(subject, { text: progress.text, position: progress.present }), id).toBeUndefined();
    expect(play(subject, progress.present, undefined, {}).screen.finished, id).toBeDefined();
  }
});

test('a stored contest serves on, with its passwords, secret and clocks, and gives the same standings', async () => {
  const [contest, standings] = [storedContest(), JSON.parse(stored('contest-standings.json'))];
  contest.setClock(MIDWAY);
  // By the keys in its database, which the server may write anew.
  expect(contest.standings()).toEqual({ ...standings, final: false });
  await contest.serve();
  contest.secret = stored('contest-secret.txt').trim();
  const [solver, boss] = [await logIn(contest, 'Birch'), await contest.organiser()];
  const { secondsLeft, entries } = (await solver('/state')).json;
  expect([secondsLeft / 60, entries.map(({ status }) => status)]).toEqual([30, ['right', 'wrong']]);
  expect((await boss('/organiser')).text).toContain('Gave Birch 5 extra minutes');
  contest.setClock(120);
  expect((await visitor(contest)('/standings.json')).json).toEqual(standings);
  await contest.stop();
  expect(contest.standings()).toEqual(standings);
  expect(contest.run('standings', '--format', 'csv').stdout.split('\r\n')).toEqual(
    stored('contest-standings.csv').split(/\r?\n/),
  );
});

// 0.1.0 wrote such notes as they were. `check` refuses them now, since the line may be meant as a key.
describe('notes that look like a mistyped key', () => {
  const { folder, save } = scratch();
  const notes = 'For Monday.\nfull = yes';
  const withNotes = (text, lines = notes) => text.replace('grid:', `notes:\n${lines}\ngrid:`);
  const text = withNotes(stored('archive/puzzles/masyu.puzzle'));
  const bench = new Workbench([]);

  test('are notes to the player of a page or a link', () => {
    const { readShared, open } = opening(bench);
    expect(readShared(shareFragment(text))).toBe(text);
    expect(open(`#${shareFragment(text)}`).texts).toEqual([text]);
    expect(playing(bench).brief({ text, goal: 0 }).notes).toContain(notes);
  });

  test('leave a draft its board, and hold back its verdict even after an edit', () => {
    const { state, screen } = editing(bench).edit(text, { kind: 'resize', size: '5x5' });
    expect([screen.editorView.size, screen.problem.message]).toEqual([
      '5x5',
      expect.stringContaining('looks like a key'),
    ]);
    expect(state).toContain(`notes:\n${notes}\n`);
    expect(() => bench.puzzle(state)).toThrow('looks like a key');
  });

  test('do not cost a page of an archive its address', () => {
    const site = join(folder, 'site');
    cpSync('test/stored/archive', site, { recursive: true });
    writeFileSync(join(site, 'puzzles', 'masyu.puzzle'), text);
    const before = readdirSync(join(site, 'puzzles'));
    const reworded = withNotes(stored('archive-sources/maze.puzzle'), 'For Monday.');
    expect(mazewright(['book', save('renamed.puzzle', reworded), '-o', site, '--force']).status).toBe(0);
    expect(readdirSync(join(site, 'puzzles'))).toEqual(before);
    expect(readFileSync(join(site, 'puzzles', 'masyu.puzzle'), 'utf8')).toContain('notes: For Monday.');
  });

  test('do not stop a contest from being served, but do stop a new one from being made', async () => {
    const contest = storedContest();
    const path = contest.path('02-corner.puzzle');
    writeFileSync(path, withNotes(stored('contest/02-corner.puzzle'), 'For Monday.\nreversed: yes'));
    contest.setClock(MIDWAY);
    await contest.serve(['--accept-changes']);
    expect(contest.output).toContain('"reversed: yes" is read as text, and does not set reverse:');
    expect((await (await logIn(contest, 'Birch'))('/state')).json.entries).toHaveLength(2);
    expect(mazewright(['contest', 'init', join(folder, 'new'), path]).stderr).toContain('looks like a key');
  });
});
