// The front page: the instructions before a solver starts, and their answer sheet after.
import { type Content, type Markup, markup } from '../../base/markup.ts';
import { plural } from '../../base/words.ts';
import { groupBy } from '../../publish/collection.ts';
import { rulesOf, variantOf } from '../../workshop/presentation.ts';
import { formatDuration, MINUTE } from '../durations.ts';
import { rounded } from '../grader.ts';
import { LONGEST_NAME } from '../server/accounts.ts';
import type { ServerContext } from '../server/context.ts';
import { SHORTEST_PASSWORD } from '../server/passwords.ts';
import { termsOf } from '../terms.ts';
import { answerBox } from './answer.ts';
import { accountField, countdown, field, form, moment, solverFrame, type Visit } from './frame.ts';

const card = (heading: string, content: Content, kind = ''): Markup =>
  markup`<section class="card ${kind}"><h2>${heading}</h2>${content}</section>`;

function accountCard(isNew: boolean): Markup {
  const words = isNew ? 'Register' : 'Log in';
  const password = isNew
    ? field(
        `Password, ${SHORTEST_PASSWORD} characters or more`,
        markup`name="password" type="password" autocomplete="new-password" minlength="${SHORTEST_PASSWORD}"`,
      )
    : field('Password', markup`name="password" type="password" autocomplete="current-password"`);
  const name = field(
    isNew ? 'Name, as the standings will show it' : 'Name',
    markup`name="name" autocomplete="username" maxlength="${LONGEST_NAME}"`,
  );
  return card(
    words,
    form(
      isNew ? '/register' : '/login',
      [name, password, markup`<button class="${isNew && 'main'}">${words}</button>`],
      'stack',
    ),
  );
}

/** What the visitor can do now. */
function nextStep(visit: Visit): Content {
  const { context, solver, state, now } = visit;
  const { opens = now, minutes } = context.settings;
  const booklet = markup`<a href="/puzzles.pdf" target="_blank">puzzle booklet (PDF)</a>`;
  if (state.contest === 'over')
    return card(
      'The contest is over',
      markup`<p>See the <a href="/standings">standings</a>, the ${booklet} and the <a href="/solutions.pdf">solutions (PDF)</a>.</p>`,
      'sound',
    );
  if (state.solver === 'solving')
    return markup`<p>Open a puzzle to solve it here, or print the ${booklet}. Save each key by itself.</p>`;
  if (state.solver === 'finished')
    return card(
      'Your time has ended',
      markup`<p>The standings and the solutions appear here when the contest is over. Until then, keep the puzzles to yourself.</p>`,
    );
  if (state.contest === 'closed')
    return card('The contest has closed', markup`<p>The standings appear here when the contest is over.</p>`);
  if (state.contest === 'before') return card('Not open yet', markup`<p>It opens in ${countdown(opens - now)}.</p>`);
  if (!solver) return undefined;
  const left = context.clocks.timeLeft(solver, now);
  const time =
    left < minutes * MINUTE
      ? `The contest closes soon, so you have only ${formatDuration(left)}.`
      : `You have ${plural(rounded(left / MINUTE), 'minute')}.`;
  return card(
    'Ready?',
    [
      markup`<p>${time} Read the instructions first, since the clock cannot be paused.</p>`,
      form('/start', [accountField(visit), markup`<button class="main">Start my clock</button>`]),
    ],
    'undecided',
  );
}

const bySection = ({ questions, pieces }: ServerContext) => [
  ...groupBy(
    questions.map((question, index) => ({ question, puzzle: pieces[index].puzzle })),
    ({ puzzle }): string => puzzle.keys.section ?? 'Puzzles',
  ),
];

function answerSheet(visit: Visit): Content {
  return bySection(visit.context).map(([section, members]) => {
    const rows = members.map(
      ({ question }) =>
        markup`<li><div class="about"><a href="/puzzles/${question.number}">${question.number}. ${question.title}</a> <span class="quiet">${plural(question.points, 'point')}</span></div>${answerBox(visit, question)}</li>\n`,
    );
    return markup`<h2>${section}</h2><ul class="sheet">${rows}</ul>`;
  });
}

/** Types, points and rules, but nothing of any one puzzle. */
function types(context: ServerContext): Content {
  return bySection(context).map(([section, members]) => {
    const variants = groupBy(members, ({ puzzle }) => JSON.stringify([variantOf(puzzle), rulesOf(puzzle)]));
    const rows = [...variants.values()].map((ofVariant) => {
      const [{ puzzle: first }] = ofVariant;
      const rules = rulesOf(first);
      const practice = context.practice.map(
        ({ puzzle }, index) =>
          puzzle.type === first.type && markup`<p><a href="/practice/${index + 1}">Try a practice puzzle</a></p>`,
      );
      return markup`<li><details><summary>${variantOf(first)} <span class="quiet">${ofVariant.map(({ question }) => question.points).join(' + ')}</span></summary><ul class="rules">${rules.map((rule) => markup`<li>${rule}</li>`)}</ul>${practice}</details></li>\n`;
    });
    return markup`<h3>${section}</h3><ul class="sheet types">${rows}</ul>`;
  });
}

function instructions(context: ServerContext): Markup {
  const { opens, closes } = context.settings;
  return markup`<h2>Instructions</h2><ul class="rules">
${opens !== undefined && markup`<li>The contest opens on ${moment(context, opens)}.</li>`}
${closes !== undefined && markup`<li>The contest closes on ${moment(context, closes)}.</li>`}
${termsOf(context.settings).map((term) => markup`<li>${term}</li>`)}
<li>The <a href="/instructions.pdf" target="_blank">instruction booklet (PDF)</a> has the rules of each type, with a solved example and its key.</li></ul>`;
}

export function frontPage(visit: Visit): string {
  const { context, solver, state } = visit;
  const { questions, settings } = context;
  const points = rounded(questions.reduce((sum, question) => sum + question.points, 0));
  const hasPuzzles = state.entries !== undefined || state.contest === 'over';
  const mayRegister = ['before', 'open'].includes(state.contest);
  return solverFrame(visit, undefined, [
    markup`<p class="quiet">${plural(questions.length, 'puzzle')} · ${plural(points, 'point')} · ${plural(settings.minutes, 'minute')}</p>`,
    settings.notes.map((note) => markup`<p>${note}</p>`),
    nextStep(visit),
    !solver && markup`<div class="pair">${mayRegister && accountCard(true)}${accountCard(false)}</div>`,
    hasPuzzles
      ? [answerSheet(visit), instructions(context)]
      : [instructions(context), markup`<h2>Rules and practice</h2>`, types(context)],
    solver &&
      form(
        '/logout',
        [accountField(visit), markup`<span>You are <bdi>${solver.name}</bdi>.</span><button>Log out</button>`],
        'row foot',
      ),
  ]);
}
