// What every request must pass, and what every answer carries.
import type { MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { ISOLATING_HEADERS } from '../../host/http.ts';
import { isLocalName } from '../../host/listen.ts';
import { SETTINGS_FILE } from '../folder.ts';
import type { ServerContext } from './context.ts';
import { type Exchange, Refusal } from './exchange.ts';

const LARGEST_BODY = 16 * 1024;

const policyOf = (hasOwnRules: boolean): string =>
  [
    "default-src 'none'",
    // The player's worker imports a setter's modules from data: addresses.
    `script-src 'self'${hasOwnRules ? ' data:' : ''}`,
    'worker-src blob: data:',
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data:",
    'font-src data:',
    "connect-src 'self'",
    "form-action 'self'",
    "base-uri 'none'",
    "frame-ancestors 'none'",
  ].join('; ');

const ABOUT_PROXY = `"proxy:" in ${SETTINGS_FILE}`;

/** Why a write is refused, if it is. One with neither header comes from no browser, so it carries nobody's cookie unawares. */
function objectionTo({ req }: Exchange, proxy: string | undefined): string | undefined {
  const [site, origin, host] = ['sec-fetch-site', 'origin', 'host'].map((name) => req.header(name));
  if (site !== undefined && site !== 'same-origin' && site !== 'none') return 'This request came from another site.';
  if (origin === undefined || [proxy, `http://${host}`, `https://${host}`].includes(origin)) return undefined;
  const cure = proxy
    ? `Open it at ${proxy}, or ask the organiser to correct ${ABOUT_PROXY}.`
    : `The organiser must write that address after ${ABOUT_PROXY}, and start the server again.`;
  // Browsers say which site a request is from only over HTTPS, or to this machine.
  return site === 'same-origin'
    ? `The contest was reached through a proxy at ${origin}, which its server does not know. ${cure}`
    : `This request came from another site, or through a proxy at ${origin} that the server does not know. If that is the contest's address: ${cure}`;
}

export function guard({ settings: { proxy }, modules, isLocal, tell }: ServerContext): MiddlewareHandler {
  const headers = Object.entries({
    ...ISOLATING_HEADERS,
    'Cache-Control': 'no-store',
    'Content-Security-Policy': policyOf(modules.length > 0),
    'Referrer-Policy': 'same-origin',
  });
  let hasWarned = false;
  return (exchange, next) => {
    for (const [name, value] of headers) exchange.header(name, value);
    const { req } = exchange;
    const isStrangeHost = isLocal && !isLocalName(req.header('host'));
    if (!proxy && !hasWarned && (isStrangeHost || req.header('x-forwarded-for'))) {
      hasWarned = true;
      tell(
        `warning: a request seems to have come through a proxy; write the address that solvers use after ${ABOUT_PROXY}`,
      );
    }
    if (!proxy && isStrangeHost)
      throw new Refusal(
        403,
        `This server does not know the address ${req.header('host')}. If that is its proxy, the organiser must write the whole address after ${ABOUT_PROXY}, and start the server again.`,
      );
    const objection = ['GET', 'HEAD'].includes(req.method) ? undefined : objectionTo(exchange, proxy);
    if (objection) throw new Refusal(403, objection);
    return next();
  };
}

export const cappedBody = bodyLimit({
  maxSize: LARGEST_BODY,
  onError(exchange) {
    // The rest of it is not read, so nothing else can follow on this connection.
    exchange.header('Connection', 'close');
    throw new Refusal(413, 'This request is too large.');
  },
});

/** Only the last forwarded address is the proxy's word; those before it are the sender's. */
export function addressOf({ req, env }: Exchange, { settings }: ServerContext): string {
  const forwarded = settings.proxy && req.header('x-forwarded-for')?.split(',').at(-1)?.trim();
  return forwarded || (env.incoming.socket.remoteAddress ?? '');
}
