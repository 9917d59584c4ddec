// Puzzles that rest on counting the whole board.
import { existsSync, readFileSync } from 'node:fs';
import { check, parse } from 'mazewright';
import { figure, printTable, timed } from './measure.ts';

/** The side of a square Heyawake, that of its one large room, how far that is from the corner, and the most that it holds. */
const ROOMS = [
  [12, 11, 0, 44],
  [13, 11, 1, 47],
  [15, 15, 0, 75],
  [17, 17, 0, 97],
];

/** The side of a square Nurikabe, and its clues by row and column. */
const ISLANDS: readonly [number, Record<string, string>][] = [
  [10, { '7,2': '36', '8,1': '?' }],
  [12, { '1,2': '70', '8,4': '?' }],
  [12, { '2,2': '40', '2,9': '35', '9,2': '30', '9,9': '?' }],
  [20, { '4,4': '200', '10,15': '120', '17,3': '?' }],
];

function square(side: number, textAt: (row: number, column: number) => string): string {
  const places = Array.from({ length: side }, (_, place) => place);
  return places.map((row) => `${places.map((column) => textAt(row, column)).join(' ')}\n`).join('');
}

function heyawake(side: number, room: number, first: number, count: number): string {
  const band = (place: number): number => Number(place >= first) + Number(place >= first + room);
  const regions = square(side, (row, column) => `r${band(row)}${band(column)}`);
  const grid = square(side, (row, column) => (row === first && column === first ? String(count) : '.'));
  return `type: heyawake\nregions:\n${regions}grid:\n${grid}`;
}

/** `castle` is the path of a Castle Wall whose counts fill its board. */
export function timeCounting(castle: string, seconds: number): void {
  const boards = [
    ...(existsSync(castle) ? [['castle-wall, counts that fill it', readFileSync(castle, 'utf8')]] : []),
    ...ROOMS.flatMap(([side, room, first, most]) =>
      [most - 1, most, most + 1].map((count) => [
        `heyawake ${side}x${side}, ${count} in ${room}x${room}`,
        heyawake(side, room, first, count),
      ]),
    ),
    ...ISLANDS.map(([side, clues]) => [
      `nurikabe ${side}x${side}, ${Object.values(clues).join(' ')}`,
      `type: nurikabe\ngrid:\n${square(side, (row, column) => clues[`${row},${column}`] ?? '.')}`,
    ]),
  ];
  const rows = boards.map(([name, text]) => {
    const [{ verdict }, time] = timed(() => check(parse(text), { timeout: seconds }));
    return [name, verdict, figure(time)];
  });
  printTable(['puzzle', 'verdict', 'CPU, s'], rows);
}
