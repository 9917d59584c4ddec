import { describe, expect, test } from 'vitest';
import { check, parse } from '../../src/index.ts';
import { ClueForms } from '../../src/pencil/core/clue-forms.ts';
import { ClueSheet } from '../../src/pencil/core/clue-sheet.ts';
import { forcedMarks } from '../../src/pencil/play/forced.ts';
import { editing } from '../../src/studio/engine/editing.ts';
import { judging } from '../../src/studio/engine/judging.ts';
import { ruleListing } from '../../src/studio/engine/rule-list.ts';
import { Workbench } from '../../src/studio/engine/workbench.ts';
import { playingOf } from '../../src/workshop/abilities/playing.ts';
import { exampleText, file, TYPE_NAMES } from '../support/examples.js';
import { RUNS } from '../support/runs.js';

const bench = new Workbench([]);
const { edit, judge, deduce, ruleChoices, changeRule } = {
  ...editing(bench),
  ...judging(bench),
  ...ruleListing(bench),
};
const OVERLAYS = { solution: true, traps: false, forced: true, spare: true };
const after = (text, ...entries) =>
  entries.reduce((before, entry) => {
    const [name, ...words] = entry.split(' ');
    return changeRule(before, name.startsWith('-') ? { name: name.slice(1) } : { name, words }).text;
  }, file(text));

describe('a rule', () => {
  const NURIKABE = 'type: nurikabe / // Mine / grid: / 1,.,. / .,.,.';

  test('is written into the file, and the verdict follows', () => {
    const lifted = after(NURIKABE, '-no-pools');
    expect(lifted).toBe(file(NURIKABE.replace('nurikabe', 'nurikabe / without: no-pools')));
    expect([file(NURIKABE), lifted].map((text) => judge(text, OVERLAYS).verdict)).toEqual([
      'No solution',
      'One solution',
    ]);
    expect(after(NURIKABE, '-no-pools', 'no-shaded-run 5', 'no-pools', '-no-shaded-run')).toBe(file(NURIKABE));
  });

  test('is listed with its arguments, and these can be changed', () => {
    const text = after('type: double-back / regions: / a b / a b', 'region-crossings 2 holes');
    expect(parse(text).keys).toEqual({ without: 'region-crossings', with: 'region-crossings 2 holes' });
    const choice = ruleChoices(text).find(({ name }) => name === 'region-crossings');
    expect([choice.isOn, choice.arguments.map(({ value }) => value).filter(Boolean)]).toEqual([true, ['2', 'holes']]);
    expect(() => after(NURIKABE, 'no-shaded-run 0')).toThrow('no-shaded-run needs');
  });

  test('that does not fit comes last, with the reason', () => {
    const choices = ruleChoices(file(NURIKABE));
    expect([choices[0].isOn, choices.at(-1).clash]).toEqual([true, expect.any(String)]);
    expect(choices.find(({ name }) => name === 'pearls').clash).toContain('needs a loop');
    expect(() => after(NURIKABE, 'pearls')).toThrow('needs a loop');
  });

  test('brings the blocks that it needs, and takes its clues away', () => {
    const masyu = 'type: masyu / grid: / * . . / . . o';
    expect(parse(after(masyu, 'region-crossings 2')).blocks.regions.flat()).toHaveLength(6);
    const { text, lost } = changeRule(file(masyu), { name: 'pearls' });
    expect([parse(text).columns, lost]).toEqual([3, '2 clues']);
    const killer = file('type: sudoku / with: killer-cages / size: 4x4 / cages: / 3 r1c1 r1c2');
    expect(changeRule(killer, { name: 'killer-cages' }).lost).toBe('"cages:"');
  });

  test('is added to a maze, with the brush that it needs', () => {
    const { text, brushes } = changeRule(file('type: lar / grid: / S . / L F'), { name: 'collect-all', words: [] });
    expect(brushes).toEqual(['Star']);
    expect(
      ruleChoices(text)
        .filter(({ isOn }) => isOn)
        .map(({ name }) => name),
    ).toContain('collect-all');
  });

  test.each(RUNS > 1 ? TYPE_NAMES : ['kakuro'])('that is offered for %s leaves a board to edit', (name) => {
    const text = exampleText(name);
    const { variant, size } = edit(text).screen.editorView;
    const offered = variant ? ruleChoices(text).filter(({ clash, isOn }) => !clash && !isOn) : [];
    for (const choice of offered.filter((_, index) => RUNS > 1 || index % 12 === 0)) {
      const words = choice.arguments.map(({ value }) => value).filter(Boolean);
      expect([choice.name, bench.editor(changeRule(text, { name: choice.name, words }).text).size]).toEqual([
        choice.name,
        size,
      ]);
    }
  });
});

describe('a draft with several solutions', () => {
  const DRAFT = file('type: masyu / grid: / * . . . / . . . . / . . . . / . . . .');

  test('has its verdict first, and then what is forced with its grade', () => {
    const [first, then] = [judge, deduce].map((ask) => ask(DRAFT, OVERLAYS));
    expect(first).toMatchObject({ verdict: 'Several solutions', isDeducible: true, details: [] });
    expect(then.details).toEqual([
      expect.stringContaining('Difficulty so far: easy'),
      expect.stringMatching(/^Hardest step: .*r1c1/),
    ]);
    expect(then.scene.items.length).toBeGreaterThan(first.scene.items.length);
    expect(judge(DRAFT, { ...OVERLAYS, forced: false }).isDeducible).toBe(false);
  });

  const PENCIL = TYPE_NAMES.filter((name) => RUNS > 1 && parse(exampleText(name)).type.family === 'pencil');

  test.each(RUNS > 1 ? PENCIL : ['slitherlink', 'fillomino', 'akari'])(
    'of %s is forced only to marks that its solutions have',
    (name) => {
      const whole = parse(exampleText(name));
      const sheet = new ClueSheet(whole.type.ruleSet, whole);
      const forms = new ClueForms(sheet);
      const clues = sheet.texts.clues.map((text, slot) => (slot % 3 === 0 ? forms.ground(slot, text) : text));
      const puzzle = { ...whole, blocks: sheet.blocksOf({ ...sheet.texts, clues }) };
      const { position } = forcedMarks(new ClueSheet(puzzle.type.ruleSet, puzzle), () => {});
      const { solutions } = check(puzzle, { maxSolutions: 6 });
      const game = playingOf(puzzle.type).play(puzzle);
      expect(solutions.flatMap((solution) => game.astray(position, solution))).toEqual([]);
      if (RUNS === 1) expect([solutions.length > 1, Object.keys(position).length > 0]).toEqual([true, true]);
    },
  );
});

test('spare clues are counted and tinted', () => {
  const text = file('type: masyu / grid: / * . * / . . . / . o .');
  const [tinted, plain] = [true, false].map((spare) => judge(text, { ...OVERLAYS, spare }, true));
  expect(tinted.details).toContain('3 tinted clues are spare: any one of them can go.');
  expect(tinted.scene.items.length).toBeGreaterThan(plain.scene.items.length);
});

describe('the words of the editor', () => {
  const labelsOf = (text) => edit(text).screen.editorView.brushes.map(({ name, label = name }) => label);

  test.each(['sudoku', 'skyscrapers'])('a 6x6 %s has no button for a 7', (type) => {
    const text = edit(edit(exampleText(type), { kind: 'clear' }).state, { kind: 'resize', size: '6x6' }).state;
    expect(labelsOf(text).filter((label) => /^=\d/.test(label))).toEqual([...'123456'].map((digit) => `=${digit}`));
  });

  test('colours are named as they look', () => {
    expect(labelsOf(exampleText('one-two-three'))).toContain('Blue edge');
  });

  test('a rule that does not fit says what to tick, and not what to write', () => {
    const clashes = ruleChoices(exampleText('nurikabe')).filter(({ clash }) => clash);
    expect(clashes.find(({ name }) => name === 'adjacent-bulbs').clash).toContain('untick islands first');
    expect(clashes.filter(({ clash }) => /with(out)?:/.test(clash))).toEqual([]);
    expect(edit(`with: adjacent-bulbs\n${exampleText('nurikabe')}`).screen.problem.message).toContain(
      'without: islands',
    );
  });
});

test("a Slitherlink's scene has room outside its rim for the ring of a hint", () => {
  const { box } = edit(file('type: slitherlink / grid: / 3 3')).screen.editorView.scene;
  expect(box).toEqual([-12, -12, 104, 64]);
});

test('with the solution hidden, the verdict has neither the answer key nor the hardest step', () => {
  const spoilers = (solution) =>
    judge(exampleText('sudoku'), { solution }, true).details.filter((line) => /^(Answer key|Hardest)/.test(line));
  expect([spoilers(true).length, spoilers(false).length]).toEqual([2, 0]);
});
