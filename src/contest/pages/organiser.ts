// The organiser's pages. The script fetches them again every few seconds, and replaces the parts marked `data-live`.
// A row with a button has a name in `data-row`, by which the script keeps it from moving.
import { type Content, type Markup, markup } from '../../base/markup.ts';
import { listed, plural } from '../../base/words.ts';
import type { ContestPhase } from '../clocks.ts';
import { formatDuration } from '../durations.ts';
import { changesBetween, digestsOf } from '../folder.ts';
import type { ServerContext } from '../server/context.ts';
import { SHORTEST_PASSWORD } from '../server/passwords.ts';
import { standingsOf } from '../standings.ts';
import type { Act, Entry, Solver } from '../store.ts';
import { percent, timesLeft } from '../tables.ts';
import { grantList, timeNotices } from './extra-time.ts';
import { field, form, frame, hidden, moment, table } from './frame.ts';
import { DOWNLOADS, linkToPuzzle } from './standings.ts';

const LATEST_ENTRIES = 30;

const PHASES: Readonly<Record<ContestPhase, string>> = {
  before: 'The contest has not opened yet.',
  open: 'The contest is open.',
  closed: 'The contest has closed, and its results are not public yet.',
  over: 'The contest is over, and the standings and solutions are public.',
};

const live = (name: string, content: Content): Markup => markup`<div data-live="${name}">${content}</div>\n`;

const button = (act: string, words: string, name: string, value: number): Markup =>
  form(`/organiser/${act}`, [hidden(name, value), markup`<button>${words}</button>`]);

const linkTo = ({ name }: Solver): Markup =>
  markup`<a href="/organiser/solver?name=${encodeURIComponent(name)}"><bdi>${name}</bdi></a>`;

const clockOf = ({ clocks }: ServerContext, solver: Solver, now: number): string =>
  ({ waiting: 'not started', solving: formatDuration(clocks.timeLeft(solver, now)), finished: 'ended' })[
    clocks.phaseOf(solver, now)
  ];

function entryList(context: ServerContext, entries: readonly Entry[]): Markup {
  const { store, questions, grader, settings } = context;
  const items = entries.toReversed().map((entry) => {
    const solver = store.solvers.get(entry.solver);
    const question = questions.find(({ name }) => name === entry.puzzle);
    if (!solver || !question) return undefined;
    const mark = grader.mark(entry, question);
    const isReplaced = settings.grading === 'hidden' && grader.score(solver, question).entry !== entry;
    const isFaulty = !isReplaced && (mark === 'wrong' || mark === 'misshapen');
    let words: string = mark;
    if (mark === 'empty') words = 'taken back';
    else if (mark === 'misshapen') words = 'wrong shape';
    return markup`<li data-row="entry-${entry.id}"><div>${linkTo(solver)}, puzzle ${question.number} <span class="quiet">${moment(context, entry.at, true)}</span><br>
<code>${entry.key}</code> <span class="said" data-status="${!isReplaced && mark}">${words}${isReplaced && ', replaced since'}</span>
${(isFaulty || mark === 'accepted') && markup`<br><span class="quiet"><code>${question.key}</code> is the key</span>`}</div>
${isFaulty && button('accept', 'Accept', 'entry', entry.id)}${mark === 'accepted' && button('reject', 'Undo', 'entry', entry.id)}</li>\n`;
  });
  return items.length > 0 ? markup`<ul class="sheet acts">${items}</ul>` : markup`<p class="quiet">None yet.</p>`;
}

const logOf = (context: ServerContext, acts: readonly Act[]): Markup =>
  table(
    'Log',
    ['When', 'What'],
    acts.toReversed().map(({ at, words }) => [moment(context, at, true), words]),
    'You have done nothing yet.',
  );

function summary(context: ServerContext, now: number): Content {
  const { store, clocks, digests, folder } = context;
  const solving = [...store.solvers.values()].filter((solver) => clocks.phaseOf(solver, now) === 'solving');
  const changes = changesBetween(digests, digestsOf(folder));
  return [
    markup`<p>${PHASES[clocks.phase(now)]} ${store.solvers.size} registered, ${solving.length} solving now.</p>`,
    timeNotices(context),
    changes.length > 0 &&
      markup`<section class="card flawed"><h2>The folder has changed</h2><p>Since the server started, ${listed(changes)}. Solvers still get the puzzles as they were. To use the new ones, start the server again${store.hasBegun && markup` with <code>--accept-changes</code>`}.</p></section>`,
  ];
}

const organiserFrame = (context: ServerContext, heading: string, body: Content): string =>
  frame(context, { heading, body, corner: markup`<a href="/organiser">Organiser</a>` });

export function organiserPage(context: ServerContext, now: number): string {
  const { store, questions } = context;
  const { solvers, puzzles, final } = standingsOf(context, now);
  const placings = new Map(solvers.map((placing) => [placing.name, placing]));
  const times = timesLeft(solvers);
  const rankOf = ({ name }: Solver): number => placings.get(name)?.rank ?? solvers.length + 1;
  const people = [...store.solvers.values()]
    .sort((one, other) => rankOf(one) - rankOf(other))
    .map((solver) => {
      const placing = placings.get(solver.name);
      return [
        placing?.rank,
        linkTo(solver),
        placing?.points,
        placing && times.get(placing),
        clockOf(context, solver, now),
      ];
    });
  const rates = puzzles.map((figures, index) => {
    const act = figures.void
      ? button('restore', 'Restore', 'puzzle', figures.number)
      : button('void', 'Void', 'puzzle', figures.number);
    return markup`<li data-row="puzzle-${figures.number}"><div>${linkToPuzzle(figures)}<br><code>${questions[index].key}</code><br>
<span class="quiet">${figures.void ? 'Void' : plural(figures.points, 'point')}, solved by ${figures.solved} (${percent(figures.solveRate)})</span></div>${act}</li>\n`;
  });
  const ending = markup`<label class="consent"><input type="checkbox" required> Stop every clock, and publish the standings and solutions. This cannot be undone.</label><button>End the contest</button>`;
  return organiserFrame(context, 'Organiser', [
    live('summary', summary(context, now)),
    markup`<p>The <a href="/standings">standings</a>, also as ${DOWNLOADS}. The booklets of <a href="/instructions.pdf">instructions</a>, <a href="/puzzles.pdf">puzzles</a> and <a href="/solutions.pdf">solutions</a>. A <a href="/organiser/backup">backup</a> of the database.</p>`,
    markup`<h2>Latest entries</h2>`,
    live('entries', entryList(context, store.entries.slice(-LATEST_ENTRIES))),
    markup`<h2>Solvers</h2><p class="quiet">A name leads to all of that solver's entries, to extra time and to a new password.</p>`,
    live(
      'solvers',
      table('Solvers', ['Rank', 'Name', 'Points', 'Tie-break', 'Clock'], people, 'Nobody has registered.'),
    ),
    markup`<h2>Puzzles</h2>`,
    live('puzzles', markup`<ul class="sheet acts">${rates}</ul>`),
    markup`<h2>Log</h2>`,
    live('log', logOf(context, store.acts)),
    !final && markup`<h2>The end</h2>${form('/organiser/end', ending)}`,
    form('/organiser/logout', markup`<button>Log out</button>`, 'row foot'),
  ]);
}

export function solverPage(context: ServerContext, solver: Solver, now: number): string {
  const name = hidden('name', solver.name);
  const minutes = field('Extra minutes', markup`name="minutes" type="number" min="0" step="any"`);
  const password = field('New password', markup`name="password" autocomplete="off" minlength="${SHORTEST_PASSWORD}"`);
  const isOwn = (act: Act): boolean => act.solver === solver.id || solver.entries.some(({ id }) => id === act.entry);
  const started = solver.started !== undefined && markup` Started on ${moment(context, solver.started)}.`;
  return organiserFrame(context, solver.name, [
    live('clock', markup`<p>Clock: ${clockOf(context, solver, now)}.${started}</p>`),
    markup`<div class="pair">${form('/organiser/extend', [name, minutes, markup`<button>Grant</button>`])}${form('/organiser/password', [name, password, markup`<button>Reset</button>`])}</div>`,
    markup`<h2>Extra time</h2>`,
    live('grants', grantList(context, solver)),
    markup`<h2>Entries</h2>`,
    live('entries', entryList(context, solver.entries)),
    markup`<h2>Log</h2>`,
    live('log', logOf(context, context.store.acts.filter(isOwn))),
  ]);
}

export const secretPage = (context: ServerContext): string =>
  organiserFrame(context, 'Organiser', [
    markup`<p>The server showed the secret when it first started. If that is lost, start it with <code>--new-secret</code>.</p>`,
    form('/organiser/login', [
      field('Secret', markup`name="secret" type="password"`),
      markup`<button class="main">Log in</button>`,
    ]),
  ]);
