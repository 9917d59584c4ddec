import { type Content, type Markup, markup } from '../../base/markup.ts';
import type { PuzzleFigures, Standings } from '../standings.ts';
import { percent, solvedBy, timesLeft } from '../tables.ts';
import { solverFrame, table, type Visit } from './frame.ts';

export const linkToPuzzle = ({ number, title }: PuzzleFigures): Markup =>
  markup`<a href="/puzzles/${number}">${number}. ${title}</a>`;

const rateCells = (own: PuzzleFigures): Content[] => [
  linkToPuzzle(own),
  own.void ? 'void' : own.points,
  markup`<span class="whole">${own.solved} <span class="quiet">(${percent(own.solveRate)})</span></span>`,
];

export const DOWNLOADS: Markup = markup`<a href="/standings.csv" download>CSV</a> or <a href="/standings.json">JSON</a>`;

export function standingsPage(visit: Visit, { final, solvers, puzzles }: Standings): string {
  const rows = [...timesLeft(solvers)].map(([own, time]) => {
    const name = markup`<bdi>${own.name}</bdi>`;
    const isOwn = own.name === visit.solver?.name;
    return [own.rank, isOwn ? markup`<mark>${name}</mark>` : name, own.points, time, solvedBy(own)];
  });
  return solverFrame(
    visit,
    final ? 'Standings' : 'Standings so far',
    markup`<p class="quiet">By points, and then by the time left at the last correct entry. Also as ${DOWNLOADS}.</p>
${table('Solvers', ['Rank', 'Name', 'Points', 'Time left', 'Solved'], rows, 'Nobody has started.')}
<h2>Solve rates</h2>
${table('Solve rates', ['Puzzle', 'Points', 'Solved'], puzzles.map(rateCells))}`,
  );
}
