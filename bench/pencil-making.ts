import { pathToFileURL } from 'node:url';
import { format, type GenerateOptions, generate, InputError, OutOfBudget } from 'mazewright';
import { figure, median, printTable, SEEDS, timed } from './measure.ts';

const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
const TIMEOUT = 120;

export const PENCIL_TYPES = [
  ...['slitherlink', 'masyu', 'yajilin', 'akari', 'nurikabe', 'fillomino', 'country-road'],
  ...['castle-wall', 'out-of-sight', 'international-borders', 'double-back'],
  ...['akari-ex', 'line-nurikabe', 'liar-slitherlink', 'nonconsecutive-fillomino'],
  ...['castle-wall-masyu', 'yajilin-akari', 'nurikabe-fillomino', 'double-back-country-road'],
];

/** A run that fails takes for ever, and has no text. */
function timeOne(type: string, options: GenerateOptions): { seconds: number; text?: string } {
  try {
    const [text, seconds] = timed(() => format(generate(type, { ...options, timeout: TIMEOUT })));
    return { seconds, text };
  } catch (error) {
    if (error instanceof OutOfBudget || error instanceof InputError) return { seconds: Number.POSITIVE_INFINITY };
    throw error;
  }
}

/** `module` is a separate solver, which is asked whether each puzzle is unique. */
export async function timePencilMaking(types: readonly string[], module: string | undefined): Promise<void> {
  const referee = module && (await import(pathToFileURL(module).href)).referee;
  const isUnique = (text: string | undefined): boolean => {
    const verdict = text && referee(text, { max: 2, seconds: TIMEOUT });
    return verdict?.count === 1 && !verdict.timedOut;
  };
  const rows = types.map((type) => {
    const runs = DIFFICULTIES.map((difficulty) =>
      SEEDS.map((seed) => timeOne(type, { size: '10x10', difficulty, seed })),
    );
    const all = runs.flat();
    return [
      type,
      ...runs.map((own) => figure(median(own.map(({ seconds }) => seconds)))),
      figure(Math.max(...all.map(({ seconds }) => seconds))),
      referee ? `${all.filter(({ text }) => isUnique(text)).length} of ${all.length}` : '',
    ];
  });
  printTable(['10x10', 'easy, s', 'medium, s', 'hard, s', 'slowest, s', 'unique by clingo'], rows);
}

/** Each type as `generate TYPE` makes it, at its usual size and difficulty. */
export function timeUsualMaking(types: readonly string[]): void {
  const rows = types.map((type) => {
    const seconds = SEEDS.map((seed) => timeOne(type, { seed }).seconds);
    return [type, figure(median(seconds)), figure(Math.max(...seconds))];
  });
  printTable(['type', 'median, s', 'slowest, s'], rows);
}
