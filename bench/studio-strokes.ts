// Strokes and keys on large boards, in play and in the editor.
import { check, format, generate, parse } from 'mazewright';
import { figure, median, printTable, seeded } from './measure.ts';
import type { Spot, StudioPage } from './studio-page.ts';

const SIDES = [100, 200];
const STROKES = 5;
const STROKE_CELLS = 3;

const middleOf = (row: number, column: number): Spot => [40 * column + 20, 40 * row + 20];
const cornerOf = (row: number, column: number): Spot => [40 * column, 40 * row];

/** It needs no solution, only as many clues as a real board has. The first cell has one, to drag along. */
function scattered(type: string, side: number, share: number, tokens: string): string {
  const next = seeded(1);
  const token = (): string => (next() < share ? tokens[Math.floor(next() * tokens.length)] : '.');
  const rows = Array.from({ length: side }, () => Array.from({ length: side }, token));
  rows[0][0] = tokens[tokens.length - 1];
  return `type: ${type}\ngrid:\n${rows.map((row) => row.join(' ')).join('\n')}\n`;
}

/** To and fro along every second row. */
const zigzag = (side: number, spotOf: typeof middleOf): Spot[] =>
  Array.from({ length: side }, (_, index) => spotOf(index & ~1, (index + 1) & 2 ? side - 1 : 0));

/** Along the rows that the zigzag leaves out. */
const strokesAlong = (spotOf: typeof middleOf): Spot[][] =>
  Array.from({ length: STROKES }, (_, index) => [0, STROKE_CELLS].map((more) => spotOf(1 + 8 * index, 10 + more)));

interface Trial {
  readonly text: string;
  /** Brings the board half way to full before it is timed. */
  readonly earlier: readonly Spot[];
  readonly played: readonly Spot[][];
  /** A key is typed at the start of each stroke, in place of the drag. */
  readonly isTyped?: boolean;
  readonly brush: string;
  readonly edited: readonly Spot[][];
}

function pencilTrial(text: string, side: number, spotOf: typeof middleOf): Trial {
  return {
    text,
    earlier: zigzag(side, spotOf),
    played: strokesAlong(spotOf),
    brush: '2',
    edited: strokesAlong(middleOf),
  };
}

function wallTrial(side: number): Trial {
  const text = format(generate('wall', { size: `${side}x${side}`, seed: 1 }));
  const route = (check(parse(text)).solutions[0].route as number[][]).map(([row, column]) => middleOf(row, column));
  const played = Array.from({ length: STROKES }, (_, index) =>
    route.slice(index * STROKE_CELLS, (index + 1) * STROKE_CELLS + 1),
  );
  return { text, earlier: [route[0]], played, brush: 'Wall', edited: strokesAlong(cornerOf) };
}

export const TRIALS: Readonly<Record<string, (side: number) => Trial>> = {
  slitherlink: (side) => pencilTrial(scattered('slitherlink', side, 0.45, '0123'), side, cornerOf),
  nurikabe: (side) => pencilTrial(scattered('nurikabe', side, 0.12, '123456789'), side, middleOf),
  fillomino: (side) => ({
    ...pencilTrial(scattered('fillomino', side, 0.4, '123456789'), side, middleOf),
    isTyped: true,
  }),
  wall: wallTrial,
};

/** The slowest of a stroke's parts: its press, its last move and its end. */
async function timeStroke(studio: StudioPage, [first, ...rest]: readonly Spot[], isTyped = false): Promise<number> {
  const { mouse, keyboard } = studio.page;
  await studio.pointAt(first);
  const times = [await studio.timeDrawing('pointerdown', () => mouse.down())];
  for (const spot of isTyped ? [] : rest.slice(0, -1)) await studio.pointAt(spot);
  const [{ x, y }] = await studio.board.onScreen(rest.slice(-1));
  if (!isTyped) times.push(await studio.timeDrawing('pointermove', () => mouse.move(x, y)));
  times.push(await studio.timeDrawing('pointerup', () => mouse.up()));
  if (isTyped) times.push(await studio.timeDrawing('keydown', () => keyboard.press('3')));
  return Math.max(...times);
}

export async function timeLargeStrokes(studio: StudioPage, types: readonly string[] | undefined): Promise<void> {
  const rows: string[][] = [];
  for (const [type, trialOf] of Object.entries(TRIALS).filter(([name]) => types?.includes(name) ?? true)) {
    const row = [type];
    for (const side of SIDES) {
      const { text, earlier, played, isTyped, brush, edited } = trialOf(side);
      const timeAll = async (strokes: readonly Spot[][]): Promise<void> => {
        const times: number[] = [];
        for (const spots of strokes) times.push(await timeStroke(studio, spots, isTyped));
        row.push(figure(median(times)));
      };
      await studio.play(text);
      await studio.board.drag(earlier);
      await timeAll(played);
      await studio.edit();
      await studio.press(brush);
      await timeAll(edited);
    }
    rows.push(row);
  }
  const heads = SIDES.flatMap((side) => [`${side}x${side} in play`, 'in the editor']);
  printTable(['a stroke drawn, median ms', ...heads], rows);
}
