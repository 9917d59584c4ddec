// Standings as text, CSV and JSON.
import { printable } from '../base/words.ts';
import { formatDuration } from './durations.ts';
import type { Placing, Standings } from './standings.ts';

export const percent = (share: number): string => `${Math.round(100 * share)}%`;
export const solvedBy = ({ scores }: Placing): number => scores.filter((points) => points !== null).length;

/** Each solver's time, in whole seconds but for those between whom a fraction of one decides. */
export function timesLeft(solvers: readonly Placing[]): Map<Placing, string> {
  const shown = ({ points, secondsLeft }: Placing): string => `${points} ${Math.floor(secondsLeft)}`;
  const lastRanks = new Map(solvers.map((placing) => [shown(placing), placing.rank]));
  const close = new Set(solvers.filter((placing) => placing.rank !== lastRanks.get(shown(placing))).map(shown));
  const timeOf = (placing: Placing): string =>
    formatDuration(1000 * placing.secondsLeft) +
    (close.has(shown(placing)) ? placing.secondsLeft.toFixed(3).slice(-4) : '');
  return new Map(solvers.map((placing) => [placing, solvedBy(placing) > 0 ? timeOf(placing) : '-']));
}

/** The last column is free text, whose width on a terminal nobody knows. */
function aligned(rows: readonly (readonly (string | number)[])[]): string {
  const widths = rows[0].map((_, column) => rows.reduce((most, row) => Math.max(most, `${row[column]}`.length), 0));
  const cellOf = (cell: string | number, column: number): string =>
    column + 1 < widths.length ? `${cell}`.padStart(widths[column]) : printable(`${cell}`);
  return rows.map((row) => `${row.map(cellOf).join('  ')}\n`).join('');
}

const asTable = ({ title, final, solvers, puzzles }: Standings): string =>
  [
    `${printable(title)}: ${final ? 'final standings' : 'standings so far'}\n`,
    aligned([
      ['rank', 'points', 'time left', 'solved', 'name'],
      ...[...timesLeft(solvers)].map(([placing, time]) => [
        placing.rank,
        placing.points,
        time,
        solvedBy(placing),
        placing.name,
      ]),
    ]),
    aligned([
      ['puzzle', 'points', 'solved', 'rate', 'title'],
      ...puzzles.map((figures) => [
        figures.number,
        figures.void ? 'void' : figures.points,
        figures.solved,
        percent(figures.solveRate),
        figures.title,
      ]),
    ]),
  ].join('\n');

/**
 * An apostrophe keeps a spreadsheet from reading a formula, number or date. One that splits at semicolons does not heed
 * these quotes, so what follows a semicolon is guarded too.
 */
const asText = (text: string): string => `"${text.replace(/(^|;)(?!\s*\p{L})/gu, "$1'").replaceAll('"', '""')}"`;

function asCsv({ solvers, puzzles }: Standings): string {
  const rows = [
    ['rank', 'name', 'points', 'seconds left', ...puzzles.map(({ number }) => `puzzle ${number}`)],
    ...solvers.map(({ rank, name, points, secondsLeft, scores }) => [
      rank,
      asText(name),
      points,
      secondsLeft,
      ...scores,
    ]),
    ['', 'solve rate', '', '', ...puzzles.map((figures) => (figures.void ? 'void' : percent(figures.solveRate)))],
  ];
  const text = rows.map((row) => `${row.join()}\r\n`).join('');
  // Without the mark, Excel misreads every letter beyond ASCII.
  return /\P{ASCII}/u.test(text) ? `\ufeff${text}` : text;
}

export const TABLES = {
  table: asTable,
  csv: asCsv,
  json: (standings: Standings): string => `${JSON.stringify(standings)}\n`,
};
