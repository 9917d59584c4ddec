// The organiser's forms for giving time and taking it back.
import { type Content, markup } from '../../base/markup.ts';
import { plural } from '../../base/words.ts';
import { formatDuration, MINUTE } from '../durations.ts';
import type { ServerContext } from '../server/context.ts';
import type { Solver } from '../store.ts';
import { form, hidden, moment } from './frame.ts';

/** What waits for the organiser's decision. */
export function timeNotices(context: ServerContext): Content {
  const { store, clocks } = context;
  if (clocks.ending) return undefined;
  const outages = store.actsOf('outage').map((outage, index) => {
    const owed = clocks.timeOwed(outage).size;
    const length = Math.round((outage.minutes ?? 0) * MINUTE);
    const account = markup`The server was out for ${formatDuration(length)} from ${moment(context, outage.at - length)}.`;
    const row = `outage-${index + 1}`;
    // The card stays once its button is pressed, to say that this worked, and so that nothing moves into its place.
    if (owed === 0)
      return (
        store.actsOf('extend').some(({ act }) => act === outage.id) &&
        markup`<section class="card" data-row="${row}"><h2>The time was given back</h2><p>${account}</p></section>`
      );
    return markup`<section class="card flawed" data-row="${row}"><h2>${plural(owed, 'solver')} lost time</h2>
<p>${account} You can give each of them the time that they lost. A clock that has run out goes on at once, so tell them first.</p>
${form('/organiser/give-back', [hidden('outage', index + 1), markup`<button>Give the time back</button>`])}</section>`;
  });
  return [
    clocks.isHeld &&
      markup`<section class="card undecided"><h2>The results are held back</h2><p>The contest does not end by itself. Give any extra time, and when that has run out, end the contest at the foot of this page.</p></section>`,
    outages,
  ];
}

/** A grant that was taken back keeps its row, so that no button moves into the place of another. */
export function grantList(context: ServerContext, solver: Solver): Content {
  const { store, clocks } = context;
  const standing = clocks.grantsOf(solver);
  const items = store.actsOf('extend', solver).map((grant, index) => {
    const fields = [hidden('name', solver.name), hidden('grant', index + 1), markup`<button>Take back</button>`];
    const action = standing.includes(grant)
      ? !clocks.ending && form('/organiser/retract', fields)
      : markup`<span class="quiet">Taken back</span>`;
    return markup`<li data-row="grant-${index + 1}"><div>${formatDuration((grant.minutes ?? 0) * MINUTE)} <span class="quiet">given ${moment(context, grant.at, true)}</span></div>${action}</li>\n`;
  });
  return items.length > 0 ? markup`<ul class="sheet acts">${items}</ul>` : markup`<p class="quiet">None given.</p>`;
}
