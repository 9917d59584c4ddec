import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { format, type GenerateOptions, generate, InputError, OutOfBudget } from 'mazewright';
import { figure, median, printTable, SEEDS, timed } from './measure.ts';

const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
const TIMEOUT = 120;
/** A peer's run is stopped after so many seconds, and counted as that. */
const PEER_CAP = 30;

export const PENCIL_TYPES = [
  ...['slitherlink', 'masyu', 'yajilin', 'akari', 'nurikabe', 'fillomino', 'country-road'],
  ...['castle-wall', 'out-of-sight', 'international-borders', 'double-back'],
  ...['akari-ex', 'line-nurikabe', 'liar-slitherlink', 'nonconsecutive-fillomino'],
  ...['castle-wall-masyu', 'yajilin-akari', 'nurikabe-fillomino', 'double-back-country-road'],
];

/** Simon Tatham's generators, each with the parameters of its hardest level. Filling has no levels. */
const PEERS = [
  ['slitherlink', 'loopy', 't0dh'],
  ['masyu', 'pearl', 'dt'],
  ['akari', 'lightup', 'b20s4d2'],
  ['fillomino', 'filling', ''],
] as const;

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

/** The CPU seconds of one run, as the shell's `times` reports them, less those of a run that makes nothing. */
function timePeer(program: string, parameters: string, seed: number): number {
  const run = (count: number): number => {
    const command = `timeout ${PEER_CAP} ${program} --generate ${count} '${parameters}#${seed}' >/dev/null; times`;
    const children = spawnSync('bash', ['-c', command], { encoding: 'utf8' }).stdout.trim().split('\n')[1];
    return [...children.matchAll(/(\d+)m([\d.]+)s/g)].reduce(
      (sum, [, minutes, rest]) => sum + 60 * Number(minutes) + Number(rest),
      0,
    );
  };
  return Math.max(0.001, run(1) - run(0));
}

/** Returns false if Debian's sgt-puzzles is not installed. */
export function compareWithTatham(types: readonly string[]): boolean {
  const peers = PEERS.filter(([type]) => types.includes(type));
  if (peers.some(([, name]) => !existsSync(`/usr/games/sgt-${name}`))) return false;
  const rows = peers.flatMap(([type, name, level]) =>
    ['10x10', '20x20'].map((size) => {
      const theirs = median(SEEDS.map((seed) => timePeer(`/usr/games/sgt-${name}`, size + level, seed)));
      const [medium, hard] = (['medium', 'hard'] as const).map((difficulty) =>
        median(SEEDS.map((seed) => timeOne(type, { size, difficulty, seed }).seconds)),
      );
      return [`${type} (${name})`, size, figure(theirs), figure(medium), figure(hard), `${figure(hard / theirs)}x`];
    }),
  );
  printTable(['type', 'size', 'theirs, s', 'our medium, s', 'our hard, s', 'hard over theirs'], rows);
  return true;
}
