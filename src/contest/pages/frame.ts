// What the pages share. They work without scripts; browser/contest.ts adds the countdown and saves without leaving the page.
import { randomUUID } from 'node:crypto';
import { type Content, type Markup, markup } from '../../base/markup.ts';
import { formatDuration } from '../durations.ts';
import { formatMoment } from '../moments.ts';
import type { ServerContext } from '../server/context.ts';
import { accountOf } from '../server/sessions.ts';
import type { State } from '../state.ts';
import type { Solver } from '../store.ts';

export interface Visit {
  readonly context: ServerContext;
  readonly solver: Solver | undefined;
  readonly state: State;
  readonly now: number;
}

interface Page {
  /** Undefined for the front page. */
  readonly heading?: string;
  /** What stands at the right of the bar. */
  readonly corner?: Content;
  readonly solver?: Solver;
  readonly state?: State;
  readonly body: Content;
}

/** The script shows it in place of the page, once the solver is no longer the one who is logged in. */
const lockCard = ({ name }: Solver): Markup =>
  markup`<div class="lock"><section class="card flawed"><h2>This page was opened by <bdi>${name}</bdi></h2><p role="alert"></p>
<p>This browser keeps its boards and unsaved keys for when <bdi>${name}</bdi> logs in again.</p><p><a href="/">To the front page</a></p></section></div>`;

export function frame(context: ServerContext, { heading, corner, solver, state, body }: Page): string {
  const { title } = context.settings;
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1">
<title>${heading === undefined ? title : `${heading} · ${title}`}</title>
<link rel="stylesheet" href="/assets/player.css">
<link rel="stylesheet" href="/assets/contest.css">
<link rel="icon" href="data:,">
<script defer src="/assets/contest.js"></script>
</head>
<body${state && markup` data-phase="${state.contest} ${state.solver ?? ''}"`}${solver && markup` data-account="${accountOf(context, solver)}"`}>
<header><a href="/">${title}</a><div class="notice" role="status"></div>${solver && markup`<bdi class="who" title="You are logged in as ${solver.name}">${solver.name}</bdi>`}${corner}</header>
${solver && state && lockCard(solver)}
<main>
<h1>${heading ?? title}</h1>
${body}
</main>
</body>
</html>
`.source;
}

export const countdown = (milliseconds: number): Markup =>
  markup`<strong role="timer" data-left="${milliseconds}">${formatDuration(milliseconds)}</strong>`;

/** A solver's page, with their name and clock in the bar. */
export function solverFrame({ context, solver, state }: Visit, heading: string | undefined, body: Content): string {
  const { secondsLeft, contest } = state;
  let corner: Content;
  if (secondsLeft !== undefined) corner = markup`<span class="clock">${countdown(1000 * secondsLeft)} left</span>`;
  else if (contest === 'over') corner = markup`<a href="/standings">Standings</a>`;
  else corner = state.solver === 'finished' && markup`<span>Time ended</span>`;
  return frame(context, { heading, corner, solver, state, body });
}

/** The script rewrites it in the reader's own zone. */
export const moment = ({ settings }: ServerContext, at: number, isBrief = false): Markup =>
  markup`<time datetime="${new Date(at).toISOString()}"${isBrief && markup` data-brief`}>${formatMoment(at, settings.timeZone)}</time>`;

export const hidden = (name: string, value: string | number): Markup =>
  markup`<input type="hidden" name="${name}" value="${value}">`;

/** Keeps a form from acting for someone who logs in later, in another tab. */
export const accountField = ({ context, solver }: Visit): Markup => hidden('account', accountOf(context, solver));

export const form = (action: string, content: Content, kind = 'row'): Markup =>
  markup`<form method="post" action="${action}" class="${kind}">${hidden('request', randomUUID())}${content}<p class="said" role="status"></p></form>`;

export const field = (label: string, attributes: Markup): Markup =>
  markup`<label class="field">${label}<input ${attributes} required></label>`;

/** It scrolls sideways by itself where the screen is too narrow. */
export function table(
  name: string,
  heads: readonly Content[],
  rows: readonly (readonly Content[])[],
  none = '',
): Markup {
  if (rows.length === 0) return markup`<p class="quiet">${none}</p>`;
  return markup`<div class="scroll" role="group" aria-label="${name}" tabindex="0"><table>
<thead><tr>${heads.map((head) => markup`<th scope="col">${head}</th>`)}</tr></thead>
<tbody>${rows.map((row) => markup`<tr>${row.map((cell) => markup`<td>${cell}</td>`)}</tr>\n`)}</tbody>
</table></div>`;
}

export const refusalPage = (context: ServerContext, solver: Solver | undefined, message: string): string =>
  frame(context, { heading: 'Sorry', solver, body: markup`<p>${message}</p><p><a href="/">To the front page</a></p>` });
