// Standings as text, CSV and JSON.
import { printable } from '../base/words.ts';
import { formatDuration } from './durations.ts';
import type { Placing, Standings } from './standings.ts';

export const percent = (share: number): string => `${Math.round(100 * share)}%`;
export const solvedBy = ({ scores }: Placing): number => scores.filter((points) => points !== null).length;

/** Each solver's time, in whole seconds but for those between whom a fraction of one decides. */
export function timesLeft(solvers: readonly Placing[]): Map<Placing, string> {
  const shown = ({ points, secondsLeft }: Placing): string => `${points} ${Math.floor(secondsLeft)}`;
  const lastRanks = new Map(solvers.map((own) => [shown(own), own.rank]));
  const close = new Set(solvers.filter((own) => own.rank !== lastRanks.get(shown(own))).map(shown));
  const timeOf = (own: Placing): string =>
    formatDuration(1000 * own.secondsLeft) + (close.has(shown(own)) ? own.secondsLeft.toFixed(3).slice(-4) : '');
  return new Map(solvers.map((own) => [own, solvedBy(own) > 0 ? timeOf(own) : '-']));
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
      ...[...timesLeft(solvers)].map(([own, time]) => [own.rank, own.points, time, solvedBy(own), own.name]),
    ]),
    aligned([
      ['puzzle', 'points', 'solved', 'rate', 'title'],
      ...puzzles.map((own) => [
        own.number,
        own.void ? 'void' : own.points,
        own.solved,
        percent(own.solveRate),
        own.title,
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
    ['', 'solve rate', '', '', ...puzzles.map((own) => (own.void ? 'void' : percent(own.solveRate)))],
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
