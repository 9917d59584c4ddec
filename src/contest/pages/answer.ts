import { randomUUID } from 'node:crypto';
import { type Markup, markup } from '../../base/markup.ts';
import type { Question } from '../material.ts';
import { hidden, type Visit } from './frame.ts';

/** The field for a key while the solver's clock runs, and after that what they entered. */
export function answerBox({ state }: Visit, { number, key, shape }: Question): Markup {
  const receipt = state.entries?.[number - 1];
  const said = markup`<p class="said" role="status" data-status="${receipt?.status}">${receipt?.message}</p>`;
  if (state.solver !== 'solving') {
    const own =
      receipt &&
      (receipt.key ? markup`<p>You entered <code>${receipt.key}</code></p>` : markup`<p class="quiet">No entry</p>`);
    return markup`<div class="answer">${own}${said}${state.contest === 'over' && markup`<p>The key is <code>${key}</code></p>`}</div>`;
  }
  return markup`<form method="post" action="/entries" class="answer row">${hidden('request', randomUUID())}${hidden('puzzle', number)}
<input name="key" value="${receipt?.key}" aria-label="Answer key of puzzle ${number}" placeholder="${shape.looks}" autocomplete="off" autocapitalize="off" spellcheck="false">
<button class="main">Save</button>${said}</form>`;
}
