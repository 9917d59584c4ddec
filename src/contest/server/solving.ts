// Starting a clock and entering keys.
import { normalised } from '../keys.ts';
import type { Question } from '../material.ts';
import { receiptOf, stateOf } from '../state.ts';
import type { Solver } from '../store.ts';
import type { ServerContext } from './context.ts';
import { type App, done, fieldsOf, Refusal } from './exchange.ts';
import { Intake } from './intake.ts';
import { Limit } from './limit.ts';
import { requireSolver, solverOf } from './sessions.ts';

const LONGEST_KEY = 2000;

export function questionAt({ questions }: ServerContext, number: string): Question {
  const question = questions.find((own) => String(own.number) === number);
  if (!question) throw new Refusal(404, 'There is no such puzzle.');
  return question;
}

/** Whether this was sent before, or is the key that stands. Saving it again would cost the solver time in a tie. */
function isRepeat({ entries }: Solver, { name, shape }: Question, key: string, request: string | undefined): boolean {
  const earlier = entries.filter(({ puzzle }) => puzzle === name);
  if (request && earlier.some((own) => own.request === request && own.key === key)) return true;
  // Compared by their form alone, since comparing by their marks would show which is right.
  const [last, next] = [earlier.at(-1)?.key ?? '', key].map((text) => normalised(text, shape) ?? text);
  return last === next;
}

export function addSolvingRoutes(app: App, context: ServerContext): void {
  const { store, clocks, grader, settings, questions } = context;
  const intake = new Intake(store);
  // Someone who has solved on paper may enter every key in the last minute.
  const entering = new Limit(20 + 2 * questions.length, 2);

  app.get('/state', (exchange) => exchange.json(stateOf(context, solverOf(exchange, context), Date.now())));

  app.post('/start', (exchange) => {
    const [solver, now] = [requireSolver(exchange, context), Date.now()];
    if (solver.started === undefined) {
      const phase = clocks.phase(now);
      if (phase !== 'open')
        throw new Refusal(403, `The contest has ${phase === 'before' ? 'not opened yet' : 'closed'}.`);
      store.start(solver, now);
    }
    return done(exchange, '/', stateOf(context, solver, now));
  });

  app.post('/entries', async (exchange) => {
    const { text, request } = await fieldsOf(exchange);
    // Read only now, so that a request that is begun in time and finished late gains nothing.
    const [solver, now] = [requireSolver(exchange, context), Date.now()];
    if (solver.started === undefined) throw new Refusal(403, 'Start your clock first.');
    entering.spend(solver.id);
    const [question, key] = [questionAt(context, text('puzzle')), text('key').replace(/\s+/g, ' ').trim()];
    if (key.length > Math.max(LONGEST_KEY, 2 * question.key.length))
      throw new Refusal(400, 'That is too long for a key.');
    await intake.submit(() => {
      if (isRepeat(solver, question, key, request)) return undefined;
      if (clocks.phaseOf(solver, now) === 'finished') throw new Refusal(403, 'Your time has ended.');
      if (settings.grading === 'instant' && grader.score(solver, question).isSolved)
        throw new Refusal(409, 'You have solved this puzzle already.');
      return { at: now, solver: solver.id, puzzle: question.name, key, request };
    });
    return done(exchange, undefined, receiptOf(context, solver, question, now));
  });
}
