import { UNLIMITED } from '../base/budget.ts';
import { RuleError } from '../base/errors.ts';
import { formatSize, type Point } from '../base/grid.ts';
import { requireNames, titleOf } from '../core/names.ts';
import type { Mistake, Puzzle, PuzzleType } from '../core/puzzle-type.ts';
import { quoted } from '../core/says.ts';
import { settingsOf } from '../core/wording.ts';
import type { Genre } from '../formats/puzzlink/codecs/genre.ts';
import { cellPlace, highlighted } from '../picture/picture.ts';
import { drawPencilPuzzle } from './core/picture.ts';
import { defineRule, type Rule } from './core/rule.ts';
import { RuleSet } from './core/rule-set.ts';
import { Sheet } from './core/sheet.ts';
import { fromSolution, toSolution } from './core/solution.ts';
import { wordsOfRules } from './core/words.ts';
import { editPencil } from './edit/editor.ts';
import { explainPencil } from './explain/explain.ts';
import { narratePencil } from './explain/narrate.ts';
import { makePencilPuzzle } from './generate/generate.ts';
import type { AnswerKey } from './keys/answer-keys.ts';
import { playPencil } from './play/game.ts';
import { mendPencil } from './repair/mend.ts';
import { Patient } from './repair/patient.ts';
import { readEntry } from './solve/entry.ts';
import { PencilSearch } from './solve/search.ts';

const LARGEST_SIDE = 200;

export interface PencilDefinition {
  /** Lower-case letters, digits and hyphens. */
  readonly name: string;
  /** Its name as a heading, if that is not just its words with capitals. */
  readonly title?: string;
  readonly aliases?: readonly string[];
  readonly rules: readonly Rule[];
  readonly key?: AnswerKey;
  /** The text of a small puzzle, for `mazewright types`. */
  readonly example?: string;
  /** @internal */
  readonly genre?: Genre;
  /** @internal The types whose puzz.link boards it shares. */
  readonly variantOf?: readonly PuzzleType[];
}

function ruleSetOf({ name, aliases = [], rules, key }: PencilDefinition): RuleSet {
  requireNames(name, aliases);
  if (!Array.isArray(rules)) throw new RuleError(`${name} needs rules: a list of rules`);
  const ruleSet = new RuleSet(rules.map(defineRule));
  if (key && (typeof key.of !== 'function' || !Array.isArray(key.uses))) {
    throw new RuleError(`the key of ${name} should be an answer key, such as bulbsPerRow()`);
  }
  const missing = key?.uses.find((layer) => !ruleSet.layers.includes(layer));
  if (missing) throw new RuleError(`the key of ${name} needs "${missing}", which none of its rules uses`);
  return ruleSet;
}

/** Makes a type from a list of rules. */
export function definePencilPuzzle(definition: PencilDefinition): PuzzleType {
  const ruleSet = ruleSetOf(definition);
  const { key } = definition;
  const dotted = ruleSet.loopOn === 'corners';
  return {
    name: definition.name,
    title: titleOf(definition),
    family: 'pencil',
    aliases: definition.aliases ?? [],
    rules: wordsOfRules(ruleSet),
    rulesFor: (puzzle) => wordsOfRules(ruleSet, ruleSet.board(puzzle)),
    answerKey: key?.says,
    keyShape: (puzzle) => key?.shape?.(ruleSet.board(puzzle)),
    loopOn: ruleSet.loopOn,
    example: definition.example,
    keys: ruleSet.keys,
    largest: LARGEST_SIDE,
    genre: definition.genre,
    variantOf: definition.variantOf?.flatMap(({ genre }) => genre ?? []) ?? [],
    measure: formatSize,
    solve: (puzzle, wanted, allow) => new PencilSearch(ruleSet, key, ruleSet.board(puzzle), wanted, allow),
    generator: { takes: ['difficulty', 'symmetry', 'from'], make: (brief) => makePencilPuzzle(ruleSet, key, brief) },
    play: (puzzle) => playPencil(ruleSet, key, puzzle),
    editor: (draft) => editPencil(ruleSet, draft),
    edits: (puzzle) => new Patient(new Sheet(ruleSet, puzzle), UNLIMITED).edits(),
    mend: (puzzle, mending) => mendPencil(new Sheet(ruleSet, puzzle), mending),
    explain: (puzzle, analysis, allow) => explainPencil(new Sheet(ruleSet, puzzle), key, analysis, allow),
    narrate: (analysis, puzzle) => narratePencil(analysis, wordsOfRules(ruleSet, ruleSet.board(puzzle))),
    verify(puzzle: Puzzle, text: string) {
      const board = ruleSet.board(puzzle);
      const entry = readEntry(text, board, ruleSet);
      const answer = ruleSet.completed(entry.answer, board);
      const ruleOf = (layer: string): string =>
        quoted(ruleSet.rules.find(({ founds }) => founds === layer)?.says ?? '', board);
      const mistakes: Mistake<Point>[] = entry.slips.map((slip) => ({ rule: ruleOf('loop'), ...slip }));
      const blank = board.cells((cell) => ruleSet.shown.includes('numbers') && answer.numbers[cell] === undefined);
      if (blank.length > 0) {
        mistakes.push({
          rule: ruleOf('numbers'),
          cells: blank.map((cell) => board.point(cell)),
          problem: 'no number is written here',
        });
      }
      // A loop that was listed wrongly would only echo as a string of other mistakes.
      if (entry.slips.length === 0) for (const mistake of ruleSet.mistakes(answer, board)) mistakes.push(mistake);
      const entered = mistakes.length === 0 ? key?.of(answer, board) : undefined;
      const marked = mistakes.flatMap(({ cells }) => cells.map(cellPlace));
      // A faulty loop cannot be listed. Any other answer can, even if it breaks a clue, so that repair can keep it.
      const isWhole = blank.length === 0 && !mistakes.some(({ rule }) => rule === ruleOf('loop'));
      const solution = isWhole ? toSolution(answer, board, ruleSet.shown) : {};
      return {
        mistakes,
        key: entered,
        solution,
        picture: () => highlighted(drawPencilPuzzle(board, dotted, answer), marked),
      };
    },
    picture(puzzle, solution, cells = []) {
      const board = ruleSet.board(puzzle);
      const answer = solution && ruleSet.completed(fromSolution({ ...solution }, board, ruleSet).answer, board);
      const isDotted = ruleSet.shown.includes('numbers') || ruleSet.shown.includes('loop');
      const drawn = highlighted(drawPencilPuzzle(board, dotted, answer ?? {}), (cells as Point[]).map(cellPlace));
      return { ...drawn, isDotted, notes: settingsOf(puzzle, ruleSet.keys) };
    },
  };
}
