// A puzzle in the player, which takes the place of its picture and rules where scripts run.
import { type Markup, markup } from '../../base/markup.ts';
import { plural } from '../../base/words.ts';
import { notesOf } from '../../picture/vector/sheet.ts';
import type { Piece } from '../../publish/collection.ts';
import { entryOf } from '../../workshop/entries.ts';
import { creditOf, headingOf, publicText, rulesOf, variantOf } from '../../workshop/presentation.ts';
import { plainFigure } from '../../workshop/sheets.ts';
import type { Question } from '../material.ts';
import { accountOf } from '../server/sessions.ts';
import { answerBox } from './answer.ts';
import { solverFrame, type Visit } from './frame.ts';

/** Without `modules` there is only the picture. */
function player(
  { context, solver }: Visit,
  { puzzle, result }: Piece,
  path: string,
  modules: readonly string[] | undefined,
): Markup {
  const lines = [...rulesOf(puzzle), ...notesOf(plainFigure(puzzle)), ...[puzzle.keys.notes ?? []].flat()];
  const data = markup` data-puzzle="${publicText(puzzle)}" data-modules="${JSON.stringify(modules)}" data-owner="${accountOf(context, solver)}"${result.keptEntry !== undefined && markup` data-keyless`}`;
  return markup`<div class="puzzle"${modules && data}>
<img class="figure" src="${path}/board.svg" alt="The board, ${puzzle.type.measure(puzzle)}">
<ul class="rules">${lines.map((line) => markup`<li>${line}</li>`)}</ul>
</div>
<script defer src="/assets/player.js"></script>`;
}

export function puzzlePage(visit: Visit, question: Question): string {
  const { pieces, questions, modules } = visit.context;
  const { number, title, points, says } = question;
  const piece = pieces[number - 1];
  const { puzzle } = piece;
  const about = [puzzle.keys.section, !title.includes(variantOf(puzzle)) && variantOf(puzzle), plural(points, 'point')];
  const turn = (to: Question | undefined, word: string): Markup =>
    to ? markup`<a href="/puzzles/${to.number}">${word}</a>` : markup`<span></span>`;
  return solverFrame(
    visit,
    `${number}. ${title}`,
    markup`<p class="quiet">${creditOf(puzzle, about.filter(Boolean).join(' · '))}</p>
<nav class="turn" aria-label="Puzzles">${turn(questions[number - 2], 'Previous')}<a href="/">All puzzles</a>${turn(questions[number], 'Next')}</nav>
${player(visit, piece, `/puzzles/${number}`, modules)}
<p><strong>Answer key.</strong> ${says}</p>
<div class="dock">${answerBox(visit, question)}</div>`,
  );
}

export function practicePage(visit: Visit, { puzzle, result }: Piece, number: string): string {
  const { types, modules, areModulesSecret } = visit.context;
  const entry = entryOf(puzzle, result);
  let needed: readonly string[] | undefined = modules;
  if (!types.includes(puzzle.type)) needed = [];
  else if (areModulesSecret) needed = undefined;
  return solverFrame(
    visit,
    headingOf(puzzle),
    markup`<p class="quiet">This one counts for nothing. <a href="/">Back to the contest</a></p>
${player(visit, { puzzle, result }, `/practice/${number}`, needed)}
${entry && markup`<p><strong>Answer key.</strong> ${entry.says}</p>`}`,
  );
}
