// Cages and lines through cells, for which a terminal's cells have no room.
import { formatPoint, Grid } from '../base/grid.ts';
import { printable } from '../base/words.ts';
import { ARROWS } from './glyphs.ts';
import { cellPlace, firstCell, type Mark, type MarkOf, marksOf, type Picture, type Place } from './picture.ts';

/** The sign between two cells of a line, by its way clockwise from north. A thermometer's opens to the larger number. */
const SIGNS = { thermometer: '∨╱<╲∧╱>╲', arrow: ARROWS, other: '┆╱┄╲┆╱┄╲' } as const;
const CROSSING = '╳';

const namesOf = (cells: readonly Place[]): string =>
  cells.map(([row, column]) => formatPoint([row >> 1, column >> 1])).join(' ');

function signsOf({ style, through }: MarkOf<'clue-line'>): [at: Place, sign: string][] {
  const signs = style === 'thermometer' || style === 'arrow' ? SIGNS[style] : SIGNS.other;
  const steps = through.slice(1).map((to, index): [Place, string] => {
    const from = through[index];
    const eighths = Math.round((4 * Math.atan2(to[1] - from[1], from[0] - to[0])) / Math.PI);
    return [style === 'diagonal' ? to : [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2], signs[eighths & 7]];
  });
  return style === 'diagonal' ? steps.slice(0, -1) : steps;
}

/** Brackets round the start of a thermometer or an arrow, and a sign wherever a line passes a free side or corner. */
export function marksOfLines({ marks }: Picture): Mark[] {
  const lines = marksOf(marks, 'clue-line');
  if (lines.length === 0) return [];
  const taken = new Set(marks.flatMap(({ shape, at }) => (shape === 'border' ? [] : String(at))));
  const signs = new Map<string, Mark & { text: string }>();
  for (const [at, sign] of lines.flatMap(signsOf)) {
    const earlier = signs.get(String(at))?.text ?? sign;
    if (!taken.has(String(at))) signs.set(String(at), { shape: 'text', text: earlier === sign ? sign : CROSSING, at });
  }
  const round = lines.filter(({ style }) => style === 'thermometer' || style === 'arrow');
  return [...signs.values(), ...round.map(({ at }): Mark => ({ shape: 'circle', at }))];
}

/** A second board that has the cages as its regions. Undefined if there are none, or if some overlap or are in pieces. */
export function pictureOfCages({ rows, columns, marks }: Picture): Picture | undefined {
  const cages = marksOf(marks, 'cage');
  if (cages.length === 0) return undefined;
  const grid = new Grid(rows, columns);
  const members = cages.flatMap(({ cells }, cage) => cells.map((at) => [String(at), cage] as const));
  const byPlace = new Map(members);
  const placeOf = (cell: number): Place => cellPlace(grid.point(cell));
  const cageOf = grid.map((cell) => byPlace.get(String(placeOf(cell))));
  const pieces = grid.areas(
    (cell) => cageOf[cell] !== undefined,
    (from, to) => cageOf[from] === cageOf[to],
  );
  if (byPlace.size < members.length || pieces.length > cages.length) return undefined;
  const drawn = cages.map(({ cells, text }): Mark => ({ shape: 'text', text, at: firstCell(cells) }));
  for (const cell of grid.cells((own) => cageOf[own] === undefined))
    drawn.push({ shape: 'block', tone: 'grey', at: placeOf(cell) });
  grid.eachPair((first, second) => {
    const [one, other] = [first, second].map(placeOf);
    if (cageOf[first] !== cageOf[second])
      drawn.push({ shape: 'border', at: [(one[0] + other[0]) / 2, (one[1] + other[1]) / 2] });
  });
  return { rows, columns, ground: 'squares', marks: drawn };
}

export const listOfCages = ({ marks }: Picture): string[] =>
  marksOf(marks, 'cage').map(({ text, cells }) => `${printable(text)}: ${namesOf(cells)}`);

/** Signs cannot show which line is which where several meet, so each is listed too. */
export const listOfLines = ({ marks }: Picture): string[] =>
  marksOf(marks, 'clue-line').flatMap(({ style, through }) => {
    if (style === 'diagonal') return [];
    return `${style === 'thermometer' || style === 'arrow' ? style : `${style} line`}: ${namesOf(through)}`;
  });
