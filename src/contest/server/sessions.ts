// Who is asking. A cookie holds a random token, of which the database has only the digest.
import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import { digestOf } from '../../host/safe-folder.ts';
import type { Session, Solver } from '../store.ts';
import type { ServerContext } from './context.ts';
import { type Exchange, Refusal } from './exchange.ts';
import { randomToken } from './passwords.ts';

const SESSION_SECONDS = 90 * 24 * 3600;

type Role = 'solver' | 'organiser';

const cookieOf = ({ identity }: ServerContext, role: Role): string => `${role}-${identity}`;

/** Tells a solver from any other, of this contest or of another at the same address. */
export const accountOf = ({ identity }: ServerContext, solver: Solver | undefined): string =>
  `${identity} ${solver?.id}`;

export function sessionOf(exchange: Exchange, context: ServerContext, role: Role): Session | undefined {
  const session = context.store.sessions.get(digestOf(getCookie(exchange, cookieOf(context, role)) ?? ''));
  const isInRole = (session?.solver === undefined) === (role === 'organiser');
  return session && isInRole && session.expires > Date.now() ? session : undefined;
}

export const solverOf = (exchange: Exchange, context: ServerContext): Solver | undefined =>
  context.store.solvers.get(sessionOf(exchange, context, 'solver')?.solver ?? 0);

export const isOrganiser = (exchange: Exchange, context: ServerContext): boolean =>
  sessionOf(exchange, context, 'organiser') !== undefined;

/** A browser's tabs share one cookie, so a page names the `account` that it was made for. */
export function requireSolver(exchange: Exchange, context: ServerContext, account: string | undefined): Solver {
  const solver = solverOf(exchange, context);
  if (!solver) throw new Refusal(401, account ? 'You are logged out.' : 'Log in first.');
  if (account && account !== accountOf(context, solver))
    throw new Refusal(409, `Another account is logged in now: ${solver.name}.`);
  return solver;
}

/** Without a solver, as the organiser. */
export function logIn(exchange: Exchange, context: ServerContext, solver?: Solver): void {
  const token = randomToken();
  context.store.addSession({
    digest: digestOf(token),
    solver: solver?.id,
    expires: Date.now() + 1000 * SESSION_SECONDS,
  });
  setCookie(exchange, cookieOf(context, solver ? 'solver' : 'organiser'), token, {
    httpOnly: true,
    sameSite: solver ? 'Lax' : 'Strict',
    secure: context.settings.proxy?.startsWith('https:'),
    maxAge: SESSION_SECONDS,
  });
}

export function logOut(exchange: Exchange, context: ServerContext, role: Role): void {
  const session = sessionOf(exchange, context, role);
  if (session) context.store.removeSession(session.digest);
  deleteCookie(exchange, cookieOf(context, role), { httpOnly: true, sameSite: 'Lax' });
}
