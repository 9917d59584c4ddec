// The organiser's pages and acts.
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { plural, quote } from '../../base/words.ts';
import { digestOf } from '../../host/safe-folder.ts';
import { formatDuration, MINUTE } from '../durations.ts';
import { DATABASE_FILE } from '../folder.ts';
import { organiserPage, secretPage, solverPage } from '../pages/organiser.ts';
import type { NewAct, Solver } from '../store.ts';
import type { ServerContext } from './context.ts';
import { type App, done, type Fields, fieldsOf, Refusal } from './exchange.ts';
import { addressOf } from './guard.ts';
import { Limit } from './limit.ts';
import { hashPassword } from './passwords.ts';
import { isOrganiser, logIn, logOut } from './sessions.ts';
import { questionAt } from './solving.ts';
import { HOLDING } from './timekeeper.ts';

const MOST_EXTRA_MINUTES = 1440;

/** Gives the acts that a request asks for, or none if things are that way already. */
type Ruling = (fields: Fields, now: number) => Omit<NewAct, 'at'>[];

function solverNamed({ store }: ServerContext, name: string | undefined): Solver {
  const solver = store.named(name ?? '');
  if (!solver) throw new Refusal(404, 'There is no such solver.');
  return solver;
}

function rulingsOf(context: ServerContext): Record<string, Ruling> {
  const { store, grader, clocks, questions, settings } = context;
  const requireNotOver = (): void => {
    if (clocks.ending) throw new Refusal(409, 'The contest is over, and the solutions are out.');
  };
  const accepting =
    (isWanted: boolean): Ruling =>
    ({ text }) => {
      const entry = store.entries.find(({ id }) => String(id) === text('entry'));
      const question = questions.find(({ name }) => name === entry?.puzzle);
      if (!entry?.key || !question) throw new Refusal(404, 'There is no such entry.');
      const mark = grader.mark(entry, question);
      if (mark === 'right' || (mark === 'accepted') === isWanted) return [];
      const what = `${quote(entry.key)} from ${store.solvers.get(entry.solver)?.name} for puzzle ${question.number}`;
      const words = `${isWanted ? 'Accepted' : 'No longer accepted'} ${what}`;
      return [{ kind: isWanted ? 'accept' : 'reject', entry: entry.id, words }];
    };
  const voiding =
    (isWanted: boolean): Ruling =>
    ({ text }) => {
      const question = questionAt(context, text('puzzle'));
      if (grader.isVoid(question) === isWanted) return [];
      const words = `${isWanted ? 'Voided' : 'Restored'} puzzle ${question.number}`;
      return [{ kind: isWanted ? 'void' : 'restore', puzzle: question.name, words }];
    };
  return {
    accept: accepting(true),
    reject: accepting(false),
    void: voiding(true),
    restore: voiding(false),
    extend({ text }) {
      const { id, name } = solverNamed(context, text('name'));
      const minutes = Number(text('minutes'));
      if (!(minutes > 0 && minutes <= MOST_EXTRA_MINUTES))
        throw new Refusal(400, `Extra time is more than 0 and at most ${MOST_EXTRA_MINUTES} minutes.`);
      requireNotOver();
      return [{ kind: 'extend', solver: id, minutes, words: `Gave ${name} ${plural(minutes, 'extra minute')}` }];
    },
    retract({ text }, now) {
      const solver = solverNamed(context, text('name'));
      const grant = store.actsOf('extend', solver)[Number(text('grant')) - 1];
      if (!grant) throw new Refusal(404, 'There is no such grant of extra time.');
      if (!clocks.grantsOf(solver).includes(grant)) return [];
      requireNotOver();
      const words = `Took back ${formatDuration((grant.minutes ?? 0) * MINUTE)} of extra time from ${solver.name}`;
      // Else the solutions might be out before the right number of minutes can be given.
      const isHolding = !clocks.isHeld && now >= (settings.closes ?? Infinity);
      return [{ kind: 'retract', solver: solver.id, act: grant.id, words }, ...(isHolding ? [HOLDING] : [])];
    },
    'give-back'({ text }) {
      const outage = store.actsOf('outage')[Number(text('outage')) - 1];
      if (!outage) throw new Refusal(404, 'There is no such outage.');
      requireNotOver();
      return [...clocks.timeOwed(outage)].map(([{ id, name }, lost]) => ({
        kind: 'extend',
        solver: id,
        act: outage.id,
        minutes: lost / MINUTE,
        words: `Gave ${name} back the ${formatDuration(lost)} lost in an outage`,
      }));
    },
    end: () => (clocks.ending ? [] : [{ kind: 'end', words: 'Ended the contest' }]),
  };
}

export function addOrganiserRoutes(app: App, context: ServerContext): void {
  const { store, tell } = context;
  const wrongSecrets = new Limit(10, 30);
  const isRepeat = (request: string | undefined, words: string): boolean =>
    request !== undefined && store.acts.some((act) => act.request === request && act.words === words);

  app.get('/organiser', (exchange) =>
    exchange.html(isOrganiser(exchange, context) ? organiserPage(context, context.now()) : secretPage(context)),
  );

  app.post('/organiser/login', async (exchange) => {
    const { text } = await fieldsOf(exchange);
    // The secret is too long to guess, so a pupil's wrong tries need never hold up the right one.
    if (digestOf(text('secret').trim().toLowerCase()) !== store.facts.secret) {
      wrongSecrets.spend(addressOf(exchange, context));
      throw new Refusal(401, 'That is not the secret.');
    }
    logIn(exchange, context);
    return done(exchange, '/organiser');
  });

  app.use('/organiser/*', (exchange, next) => {
    if (!isOrganiser(exchange, context)) throw new Refusal(401, 'This is for the organiser.');
    return next();
  });

  app.post('/organiser/logout', (exchange) => {
    logOut(exchange, context, 'organiser');
    return done(exchange, '/organiser');
  });

  app.get('/organiser/solver', (exchange) =>
    exchange.html(solverPage(context, solverNamed(context, exchange.req.query('name')), context.now())),
  );

  app.get('/organiser/backup', async (exchange) => {
    const folder = await mkdtemp(join(tmpdir(), 'mazewright-'));
    try {
      store.copyTo(join(folder, DATABASE_FILE));
      return exchange.body(new Uint8Array(await readFile(join(folder, DATABASE_FILE))), 200, {
        'Content-Type': 'application/vnd.sqlite3',
        'Content-Disposition': `attachment; filename="${DATABASE_FILE}"`,
      });
    } finally {
      await rm(folder, { recursive: true });
    }
  });

  for (const [name, ruling] of Object.entries(rulingsOf(context)))
    app.post(`/organiser/${name}`, async (exchange) => {
      const fields = await fieldsOf(exchange);
      const { request } = fields;
      const at = context.now();
      const acts = ruling(fields, at).map((act) => ({ ...act, at, request }));
      if (acts.length > 0 && !isRepeat(request, acts[0].words)) {
        store.setFacts(acts.some(({ kind }) => kind === 'hold') ? { heldAt: context.settings.closes } : {}, acts);
        for (const { words } of acts) tell(words);
      }
      return done(exchange, '/organiser');
    });

  app.post('/organiser/password', async (exchange) => {
    const { text, request } = await fieldsOf(exchange);
    const solver = solverNamed(context, text('name'));
    const hash = await hashPassword(text('password'));
    const words = `Reset the password of ${solver.name}`;
    if (!isRepeat(request, words)) {
      store.setPassword(solver, hash, { at: context.now(), kind: 'password', solver: solver.id, words, request });
      tell(words);
    }
    return done(exchange, '/organiser');
  });
}
