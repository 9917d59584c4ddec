// Starting a clock and entering keys.
import { digestOf } from '../../host/safe-folder.ts';
import { publicText } from '../../workshop/presentation.ts';
import { readEntry } from '../keys.ts';
import type { Question } from '../material.ts';
import { receiptOf, stateOf } from '../state.ts';
import type { Session, Solver } from '../store.ts';
import type { ServerContext } from './context.ts';
import { type App, done, fieldsOf, Refusal } from './exchange.ts';
import { Intake } from './intake.ts';
import { Limit } from './limit.ts';
import { readOrder, SaveOrder } from './save-order.ts';
import { requireSolver, sessionOf, solverOf } from './sessions.ts';

const LONGEST_KEY = 2000;
const VERSION_LENGTH = 16;

const versions = new WeakMap<Question, string>();

/** Of the puzzle as solvers see it. A page may outlive a restart after which its number means another puzzle. */
export function versionOf({ pieces }: ServerContext, question: Question): string {
  const { puzzle } = pieces[question.number - 1];
  const version = versions.get(question) ?? digestOf(publicText(puzzle)).slice(0, VERSION_LENGTH);
  versions.set(question, version);
  return version;
}

export function questionAt({ questions }: ServerContext, number: string): Question {
  const question = questions.find((candidate) => String(candidate.number) === number);
  if (!question) throw new Refusal(404, 'There is no such puzzle.');
  return question;
}

/** Whether this was sent before, or is the key that stands. Saving it again would cost the solver time in a tie. */
function isRepeat({ entries }: Solver, { name, shape }: Question, key: string, request: string | undefined): boolean {
  const earlier = entries.filter(({ puzzle }) => puzzle === name);
  if (request && earlier.some((entry) => entry.request === request && entry.key === key)) return true;
  // Compared by their form alone, since comparing by their marks would show which is right.
  const [last, next] = [earlier.at(-1)?.key ?? '', key].map((text) => readEntry(text, shape).normal ?? text);
  return last === next;
}

export function addSolvingRoutes(app: App, context: ServerContext): void {
  const { store, clocks, grader, settings, questions } = context;
  const intake = new Intake(store);
  const saveOrder = new SaveOrder();
  // Someone who has solved on paper may enter every key in the last minute.
  const entering = new Limit(20 + 2 * questions.length, 2);

  app.get('/state', (exchange) => {
    const account = exchange.req.query('account');
    const solver = account ? requireSolver(exchange, context, account) : solverOf(exchange, context);
    return exchange.json(stateOf(context, solver, context.now()));
  });

  app.post('/start', async (exchange) => {
    const { optional } = await fieldsOf(exchange);
    const solver = requireSolver(exchange, context, optional('account'));
    const now = context.now();
    if (solver.started === undefined) {
      const phase = clocks.phase(now);
      if (phase !== 'open')
        throw new Refusal(403, `The contest has ${phase === 'before' ? 'not opened yet' : 'closed'}.`);
      store.start(solver, now);
    }
    return done(exchange, '/', stateOf(context, solver, now));
  });

  app.post('/entries', async (exchange) => {
    const { text, optional, request } = await fieldsOf(exchange);
    // Read only now, so that a request that is begun in time and finished late gains nothing.
    const solver = requireSolver(exchange, context, optional('account'));
    const now = context.now();
    if (solver.started === undefined) throw new Refusal(403, 'Start your clock first.');
    const question = questionAt(context, text('puzzle'));
    const key = text('key').replace(/\s+/g, ' ').trim();
    if (key.length > Math.max(LONGEST_KEY, 2 * question.key.length))
      throw new Refusal(400, 'That is too long for a key.');
    const version = optional('version');
    if (version && version !== versionOf(context, question))
      throw new Refusal(409, 'The organiser has changed the puzzles. Reload this page.');
    // Where each key is marked at once, the first right one counts, whichever was sent later.
    const order = settings.grading === 'hidden' ? readOrder(optional('order')) : undefined;
    const session = sessionOf(exchange, context, 'solver') as Session;
    // Settled now, since the contest may end while the entry waits for the disk.
    const isLate = clocks.phaseOf(solver, now) === 'finished';
    await intake.submit(() => {
      saveOrder.refuseIfOvertaken(session, question, order);
      const isNew = !isRepeat(solver, question, key, request);
      if (isNew) {
        if (isLate) throw new Refusal(403, 'Your time has ended.');
        if (settings.grading === 'instant' && grader.score(solver, question).isSolved)
          throw new Refusal(409, 'You have solved this puzzle already.');
        entering.spend(solver.id);
      }
      saveOrder.note(session, question, order);
      return isNew ? { at: now, solver: solver.id, puzzle: question.name, key, request } : undefined;
    });
    return done(exchange, undefined, receiptOf(context, solver, question, now));
  });
}
