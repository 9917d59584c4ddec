import { readFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { OutOfBudget } from '../base/budget.ts';
import { InputError } from '../base/errors.ts';
import { listed, quote } from '../base/words.ts';
import type { Puzzle } from '../core/puzzle-type.ts';
import { type Budgets, Meter, searchWithin } from '../host/meter.ts';
import type { Pieces } from '../host/safe-write.ts';
import { watched } from '../host/watchdog.ts';
import { publishFigure } from '../publish/figure.ts';
import { FIGURE_FORMATS, type FigureFormat } from '../publish/figure-formats.ts';
import { IS_OWN_FIGURE } from '../publish/recognise.ts';
import { FontStack } from '../publish/text/font-stack.ts';
import { Budget, type BudgetOptions } from '../workshop/budget.ts';
import { check } from '../workshop/check.ts';
import { NO_PATH, pathFigure, requireHasPath } from '../workshop/path-figure.ts';
import { figureAsText, themeOf } from '../workshop/render.ts';
import { explainedFigure, type Figure, plainFigure, solvedFigure } from '../workshop/sheets.ts';
import { hasAllowedTies } from '../workshop/verdict.ts';
import { openReader } from './open-reader.ts';
import { budgetOf, type Destination, deliver, emit, requireFree, STATUS, type Status, undrawn } from './output.ts';
import { located, type ReadingFlags } from './reading.ts';

export interface RenderFlags extends ReadingFlags, Required<BudgetOptions> {
  readonly solution?: boolean;
  readonly explain?: boolean;
  readonly path?: boolean;
  readonly mono?: boolean;
  readonly font?: readonly string[];
  readonly format?: string;
  readonly output?: string;
  readonly force?: boolean;
}

function formatOf({ format, output, font }: RenderFlags): FigureFormat {
  const wanted =
    format?.toLowerCase() ??
    (extname(output ?? '')
      .slice(1)
      .toLowerCase() ||
      'text');
  const found = FIGURE_FORMATS.find((known) => known === (wanted === 'txt' ? 'text' : wanted));
  if (!found)
    throw new InputError(`there is no format ${quote(wanted)}; use --format with ${listed(FIGURE_FORMATS, 'or')}`);
  if ((found === 'png' || found === 'pdf') && (output ?? '-') === '-' && process.stdout.isTTY)
    throw new InputError(`a terminal cannot show ${found.toUpperCase()}; add -o FILE.${found}`);
  if (font && found !== 'png' && found !== 'pdf')
    throw new InputError(`--font is for PDF and PNG, and this is ${found === 'svg' ? 'SVG' : found}`);
  return found;
}

function pathOf(puzzle: Puzzle, flags: RenderFlags, budgets: Budgets): [Figure | undefined, Status, string?] {
  requireHasPath(puzzle);
  const budget = new Budget(budgets);
  const [result, figure] =
    watched(puzzle, budgets.timeout, () => {
      const checked = check(puzzle, budgets);
      const isUnique = checked.verdict === 'unique';
      return [checked, isUnique ? budget.within((allow) => pathFigure(puzzle, checked, allow)) : undefined] as const;
    }) ?? [];
  if (figure) return [figure, STATUS.sound];
  if (result && result.verdict !== 'undecided') return [undefined, STATUS.flawed, NO_PATH[result.verdict]];
  return [undefined, STATUS.undecided, `${NO_PATH.undecided} within ${budgetOf(result?.exhausted ?? 'time', flags)}`];
}

/** What to draw, and what is to be said of it. */
function figureOf(
  puzzle: Puzzle,
  flags: RenderFlags,
  { timeout, memory }: Budgets,
): [Figure | undefined, Status, string?] {
  if (flags.path) return pathOf(puzzle, flags, { timeout, memory });
  if (!flags.solution && !flags.explain) return [plainFigure(puzzle), STATUS.sound];
  const began = performance.now();
  const result = watched(puzzle, timeout, () => {
    const first = check(puzzle, { timeout, memory });
    const secondsLeft = timeout - (performance.now() - began) / 1000;
    const wantsClash = flags.explain && first.verdict === 'none' && secondsLeft > 0;
    return wantsClash ? check(puzzle, { timeout: secondsLeft, memory, explain: true }) : first;
  });
  const late = `no solution was found within ${budgetOf(result?.exhausted ?? 'time', flags)}`;
  if (!result || (result.verdict === 'undecided' && result.solutions.length === 0))
    return [undefined, STATUS.undecided, late];
  if (flags.explain) return [explainedFigure(puzzle, result), STATUS.sound];
  if (result.verdict === 'none') return [undefined, STATUS.flawed, 'there is no solution to draw'];
  const doubts = { multiple: 'is one of several solutions', undecided: 'solution may not be the only one' };
  const doubt = hasAllowedTies(result) ? undefined : doubts[result.verdict as keyof typeof doubts];
  return [solvedFigure(puzzle, result), STATUS.sound, doubt && `warning: this ${doubt}`];
}

/** Whether a file is this puzzle's text drawing, with or without its solution. Their captions differ. */
async function isTextOf(puzzle: Puzzle, path: string, flags: RenderFlags): Promise<boolean> {
  const text = await readFile(path, 'utf8');
  return [false, true].some((solution) => {
    const [[figure], left] = searchWithin(flags, () =>
      figureOf(puzzle, { ...flags, solution, explain: false, path: false }, flags),
    );
    return figure !== undefined && new Meter(left).run(() => [...figureAsText(figure)].join('')) === text;
  });
}

export async function runRender(input: string, flags: RenderFlags): Promise<void> {
  const format = formatOf(flags);
  const fonts = await FontStack.open(flags.font);
  const reader = await openReader(flags);
  const item = await reader.soleItem(input, 'render');
  let puzzle: Puzzle | undefined;
  const destination: Destination = {
    path: flags.output,
    inputs: [item.file, ...(flags.rules ?? [])],
    force: flags.force === true,
    isEarlier: async (path, draft) =>
      (await IS_OWN_FIGURE[format](path, draft)) ||
      (format === 'text' && puzzle !== undefined && isTextOf(puzzle, path, flags)),
    objection: 'does not look like an earlier drawing',
  };
  await requireFree(destination);
  const messages: string[] = [];
  const giveUp = (error: OutOfBudget): Promise<void> =>
    deliver({ status: STATUS.undecided, output: '', messages: [located(item.file, undrawn(error, flags), undefined)] });
  let pieces: Pieces | undefined;
  try {
    const [read, left] = reader.read(item, messages);
    puzzle = read;
    const [[figure, status, message], forDrawing] = searchWithin(left, () => figureOf(read, flags, left));
    if (message) messages.push(located(item.file, message, undefined));
    pieces = figure && (await publishFigure(figure, format, themeOf(flags.mono), fonts, forDrawing));
    await deliver({ status, output: '', messages });
  } catch (error) {
    await (puzzle && error instanceof OutOfBudget ? giveUp(error) : deliver(reader.failure(error, item)));
  }
  if (!pieces) return;
  try {
    await emit(pieces, destination);
  } catch (error) {
    if (error instanceof OutOfBudget) return giveUp(error);
    throw error;
  }
  const lacking = fonts.lacking();
  if (lacking)
    await deliver({
      status: STATUS.sound,
      output: '',
      messages: [located(item.file, `warning: ${lacking}`, undefined)],
    });
}
