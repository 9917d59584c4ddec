// What the pages share. They work without scripts; browser/contest.ts adds the countdown and saves without leaving the page.
import { randomUUID } from 'node:crypto';
import { type Content, type Markup, markup } from '../../base/markup.ts';
import { formatDuration } from '../durations.ts';
import { formatMoment } from '../moments.ts';
import type { ServerContext } from '../server/context.ts';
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
  readonly state?: State;
  readonly body: Content;
}

export function frame({ settings: { title } }: ServerContext, { heading, corner, state, body }: Page): string {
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
<body${state && markup` data-phase="${state.contest} ${state.solver ?? ''}"`}>
<header><a href="/">${title}</a>${corner}</header>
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

/** A solver's page, with their clock in the bar. */
export function solverFrame({ context, state }: Visit, heading: string | undefined, body: Content): string {
  const { secondsLeft, solver, contest } = state;
  const corner =
    secondsLeft !== undefined
      ? markup`<span class="clock">${countdown(1000 * secondsLeft)} left</span>`
      : contest === 'over'
        ? markup`<a href="/standings">Standings</a>`
        : solver === 'finished' && markup`<span>Your time has ended</span>`;
  return frame(context, { heading, corner, state, body });
}

/** The script rewrites it in the reader's own zone. */
export const moment = ({ settings }: ServerContext, at: number, isBrief = false): Markup =>
  markup`<time datetime="${new Date(at).toISOString()}"${isBrief && markup` data-brief`}>${formatMoment(at, settings.timeZone)}</time>`;

export const hidden = (name: string, value: string | number): Markup =>
  markup`<input type="hidden" name="${name}" value="${value}">`;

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

export const refusalPage = (context: ServerContext, message: string): string =>
  frame(context, { heading: 'Sorry', body: markup`<p>${message}</p><p><a href="/">To the front page</a></p>` });
