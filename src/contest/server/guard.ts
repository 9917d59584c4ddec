// What every request must pass, and what every answer carries.
import type { MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { isLocalName } from '../../host/listen.ts';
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

/** A request with neither header comes from no browser, so it carries nobody's cookie unawares. */
function isCrossSite({ req }: Exchange, proxy: string | undefined): boolean {
  const [site, origin, host] = ['sec-fetch-site', 'origin', 'host'].map((name) => req.header(name));
  if (site !== undefined && site !== 'same-origin' && site !== 'none') return true;
  return origin !== undefined && ![proxy, `http://${host}`, `https://${host}`].includes(origin);
}

export function guard({ settings: { proxy }, modules, isLocal }: ServerContext): MiddlewareHandler {
  const headers = Object.entries({
    'Cache-Control': 'no-store',
    'Content-Security-Policy': policyOf(modules.length > 0),
    'Cross-Origin-Resource-Policy': 'same-origin',
    'Referrer-Policy': 'same-origin',
    'X-Content-Type-Options': 'nosniff',
  });
  return (exchange, next) => {
    for (const [name, value] of headers) exchange.header(name, value);
    if (isLocal && !proxy && !isLocalName(exchange.req.header('host')))
      throw new Refusal(
        403,
        'This server answers only to its own address. Behind a proxy, set "proxy" in its settings.',
      );
    if (!['GET', 'HEAD'].includes(exchange.req.method) && isCrossSite(exchange, proxy))
      throw new Refusal(403, 'This request came from another site.');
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
