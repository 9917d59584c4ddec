import { InputError } from '../base/errors.ts';
import { plural } from '../base/words.ts';
import type { Mistake, Puzzle } from '../families/puzzle-type.ts';
import { readBytes } from '../host/files.ts';
import { gatherItems } from '../host/inputs.ts';
import { drawInTerminal } from '../picture/terminal.ts';
import { judge } from '../workshop/verify.ts';
import { nameCells } from './cells.ts';
import { currentDisplay, type Display, deliver, paint, STATUS, wrapped } from './output.ts';
import { located, Reader, type ReadingFlags } from './reading.ts';

export interface VerifyFlags extends ReadingFlags {
  readonly json?: boolean;
}

const MOST_PLACES_PER_RULE = 5;

function listMistakes(mistakes: readonly Mistake[], display: Display): string[] {
  return [...new Set(mistakes.map(({ rule }) => rule))].flatMap((rule) => {
    const own = mistakes.filter((mistake) => mistake.rule === rule);
    const places = own.slice(0, MOST_PLACES_PER_RULE).map(({ cells, problem }) => {
      return wrapped('  ', [nameCells(cells), problem].filter(Boolean).join(': '), display);
    });
    const rest = own.length - places.length;
    return [
      wrapped('Broken rule: ', rule, display),
      ...places,
      ...(rest > 0 ? [`  and in ${plural(rest, 'more place')}`] : []),
    ];
  });
}

function describe({ result, picture }: ReturnType<typeof judge>): string[] {
  const display = currentDisplay();
  if (result.correct)
    return [paint(display, 'green', 'The answer is correct.'), ...(result.key ? [`Answer key: ${result.key}`] : [])];
  return [
    paint(display, 'red', 'The answer is wrong.'),
    ...listMistakes(result.mistakes, display),
    ...drawInTerminal(picture, (text) => paint(display, 'red', text)).map((line) => line.trimEnd()),
  ];
}

export async function runVerify(puzzleInput: string, answerInput: string, flags: VerifyFlags): Promise<void> {
  if (puzzleInput === '-' && answerInput === '-')
    throw new InputError('the puzzle and the answer cannot both be standard input');
  const reader = await Reader.open(flags);
  const [item, second] = await gatherItems([puzzleInput], reader.registry);
  if (second) throw new InputError(located(puzzleInput, 'this holds several puzzles, and verify takes one', undefined));
  const messages: string[] = [];
  let puzzle: Puzzle | undefined;
  let answer: Uint8Array | undefined;
  try {
    puzzle = reader.read(item, messages);
    answer = await readBytes(answerInput);
    const judged = judge(puzzle, answer);
    const lines = flags.json ? [JSON.stringify(judged.result)] : describe(judged);
    await deliver({
      status: judged.result.correct ? STATUS.sound : STATUS.flawed,
      output: `${lines.join('\n')}\n`,
      messages,
    });
  } catch (error) {
    const isInAnswer = puzzle && error instanceof InputError;
    const message = isInAnswer ? located(answerInput, error.message, answer && error) : reader.complaint(error, item);
    await deliver({ status: STATUS.badInput, output: '', messages: [message] });
  }
}
