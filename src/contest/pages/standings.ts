import { type Content, type Markup, markup } from '../../base/markup.ts';
import type { PuzzleFigures, Standings } from '../standings.ts';
import { percent, solvedBy, timesLeft } from '../tables.ts';
import { solverFrame, table, type Visit } from './frame.ts';

export const linkToPuzzle = ({ number, title }: PuzzleFigures): Markup =>
  markup`<a href="/puzzles/${number}">${number}. ${title}</a>`;

const rateCells = (figures: PuzzleFigures): Content[] => [
  linkToPuzzle(figures),
  figures.void ? 'void' : figures.points,
  markup`<span class="whole">${figures.solved} <span class="quiet">(${percent(figures.solveRate)})</span></span>`,
];

export const DOWNLOADS: Markup = markup`<a href="/standings.csv" download>CSV</a> or <a href="/standings.json">JSON</a>`;

export function standingsPage(visit: Visit, { final, solvers, puzzles }: Standings): string {
  const rows = [...timesLeft(solvers)].map(([placing, time]) => {
    const name = markup`<bdi>${placing.name}</bdi>`;
    const isOwn = placing.name === visit.solver?.name;
    return [placing.rank, isOwn ? markup`<mark>${name}</mark>` : name, placing.points, time, solvedBy(placing)];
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
