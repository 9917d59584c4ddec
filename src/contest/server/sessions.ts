// Who is asking. A cookie holds a random token, of which the database has only the digest.

import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import { digestOf } from '../../host/safe-folder.ts';
import type { Session, Solver } from '../store.ts';
import { type Exchange, Refusal } from './exchange.ts';
import { randomToken } from './passwords.ts';
import type { Venue } from './venue.ts';

const SESSION_SECONDS = 90 * 24 * 3600;

type Role = 'solver' | 'organiser';

const cookieOf = ({ identity }: Venue, role: Role): string => `${role}-${identity}`;

function sessionOf(exchange: Exchange, venue: Venue, role: Role): Session | undefined {
  const session = venue.store.sessions.get(digestOf(getCookie(exchange, cookieOf(venue, role)) ?? ''));
  const isInRole = (session?.solver === undefined) === (role === 'organiser');
  return session && isInRole && session.expires > Date.now() ? session : undefined;
}

export const solverOf = (exchange: Exchange, venue: Venue): Solver | undefined =>
  venue.store.solvers.get(sessionOf(exchange, venue, 'solver')?.solver ?? 0);

export const isOrganiser = (exchange: Exchange, venue: Venue): boolean =>
  sessionOf(exchange, venue, 'organiser') !== undefined;

export function requireSolver(exchange: Exchange, venue: Venue): Solver {
  const solver = solverOf(exchange, venue);
  if (!solver) throw new Refusal(401, 'Log in first.');
  return solver;
}

/** Without a solver, as the organiser. */
export function logIn(exchange: Exchange, venue: Venue, solver?: Solver): void {
  const token = randomToken();
  venue.store.addSession({ digest: digestOf(token), solver: solver?.id, expires: Date.now() + 1000 * SESSION_SECONDS });
  setCookie(exchange, cookieOf(venue, solver ? 'solver' : 'organiser'), token, {
    httpOnly: true,
    sameSite: solver ? 'Lax' : 'Strict',
    secure: venue.settings.proxy?.startsWith('https:'),
    maxAge: SESSION_SECONDS,
  });
}

export function logOut(exchange: Exchange, venue: Venue, role: Role): void {
  const session = sessionOf(exchange, venue, role);
  if (session) venue.store.removeSession(session.digest);
  deleteCookie(exchange, cookieOf(venue, role), { httpOnly: true, sameSite: 'Lax' });
}
