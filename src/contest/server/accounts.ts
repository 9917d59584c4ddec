// Registering, and logging in and out.
import { folded, type Solver } from '../store.ts';
import type { ServerContext } from './context.ts';
import { type App, done, type Exchange, fieldsOf, Refusal } from './exchange.ts';
import { addressOf } from './guard.ts';
import { Limit } from './limit.ts';
import { hashPassword, isPassword } from './passwords.ts';
import { logIn, logOut, requireSolver, solverOf } from './sessions.ts';

export const LONGEST_NAME = 40;

function readName(text: string): string {
  const name = text.normalize('NFC').replace(/\s+/g, ' ').trim();
  if (folded(name) === '' || [...name].length > LONGEST_NAME || /[\p{Cc}\p{Bidi_Control}]/u.test(name))
    throw new Refusal(400, `A name has from 1 to ${LONGEST_NAME} characters that can be seen.`);
  return name;
}

export function addAccountRoutes(app: App, context: ServerContext): void {
  const { store, clocks } = context;
  // A whole school may share an address, so the tight limit is on a name at an address.
  const triesHere = new Limit(10, 30);
  const triesAnywhere = new Limit(100, 3);
  const registrations = new Limit(1000, 1);

  async function isOwner(exchange: Exchange, name: string, password: string): Promise<Solver | undefined> {
    triesHere.spend(`${addressOf(exchange, context)} ${folded(name)}`);
    const solver = store.named(name);
    if (!solver) return undefined;
    triesAnywhere.spend(solver.id);
    const hash = solver.password;
    // The organiser may have reset it meanwhile.
    return (await isPassword(password, hash)) && hash === solver.password ? solver : undefined;
  }

  async function newcomer(exchange: Exchange, name: string, password: string): Promise<Solver | undefined> {
    if (store.named(name)) return undefined;
    if (['closed', 'over'].includes(clocks.phase(context.now()))) throw new Refusal(403, 'The contest has closed.');
    registrations.spend(addressOf(exchange, context));
    const hash = await hashPassword(password);
    return store.named(name) ? undefined : store.addSolver(name, hash);
  }

  app.post('/register', async (exchange) => {
    const fields = await fieldsOf(exchange);
    const name = readName(fields.text('name'));
    const password = fields.text('password');
    // Sent a second time, it logs in.
    const solver = (await newcomer(exchange, name, password)) ?? (await isOwner(exchange, name, password));
    if (!solver) throw new Refusal(409, 'That name is taken. Choose another, or log in.');
    logIn(exchange, context, solver);
    return done(exchange, '/');
  });

  app.post('/login', async (exchange) => {
    const fields = await fieldsOf(exchange);
    const solver = await isOwner(exchange, readName(fields.text('name')), fields.text('password'));
    if (!solver) throw new Refusal(401, 'The name or the password is wrong. The organiser can reset a password.');
    logIn(exchange, context, solver);
    return done(exchange, '/');
  });

  app.post('/logout', async (exchange) => {
    const account = (await fieldsOf(exchange)).optional('account');
    // An old tab must not log out whoever came later.
    if (solverOf(exchange, context)) requireSolver(exchange, context, account);
    logOut(exchange, context, 'solver');
    return done(exchange, '/');
  });
}
