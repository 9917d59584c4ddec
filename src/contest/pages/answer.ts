import { randomUUID } from 'node:crypto';
import { type Markup, markup } from '../../base/markup.ts';
import type { Question } from '../material.ts';
import { accountOf } from '../server/sessions.ts';
import { versionOf } from '../server/solving.ts';
import { accountField, hidden, type Visit } from './frame.ts';

/** The field for a key while the solver's clock runs, and after that what they entered. */
export function answerBox(visit: Visit, question: Question): Markup {
  const { context, solver, state } = visit;
  const { number, key, shape } = question;
  const version = versionOf(context, question);
  const receipt = state.entries?.[number - 1];
  // The script keeps an unsaved key under this name.
  const data =
    receipt && markup` data-draft="${accountOf(context, solver)} ${version}" data-receipt="${JSON.stringify(receipt)}"`;
  const said = markup`<p class="said" role="status" data-status="${receipt?.status}">${receipt?.message}</p>`;
  if (state.solver !== 'solving') {
    const answerForm =
      receipt &&
      (receipt.key ? markup`<p>You entered <code>${receipt.key}</code></p>` : markup`<p class="quiet">No entry</p>`);
    return markup`<div class="answer"${data}>${answerForm}${said}${state.contest === 'over' && markup`<p>The key is <code>${key}</code></p>`}</div>`;
  }
  return markup`<form method="post" action="/entries" class="answer row"${data}>
${hidden('request', randomUUID())}${accountField(visit)}${hidden('puzzle', number)}${hidden('version', version)}
<input name="key" value="${receipt?.key}" aria-label="Answer key of puzzle ${number}" placeholder="${shape.looks}" autocomplete="off" autocapitalize="off" spellcheck="false">
<button class="main">Save</button>${said}<div class="offer row" role="status"></div></form>`;
}
