// What the studio's server and a contest's have in common.
import { createServer, type Server } from 'node:http';
import { gzipSync } from 'node:zlib';
import { getRequestListener } from '@hono/node-server';
import type { Env, Handler, Hono } from 'hono';
import { getMimeType } from 'hono/utils/mime';

const TIMEOUTS = { headersTimeout: 20_000, requestTimeout: 30_000, keepAliveTimeout: 65_000 };

/** No other site may embed what is served, and no browser may guess at its type. */
export const ISOLATING_HEADERS = { 'Cross-Origin-Resource-Policy': 'same-origin', 'X-Content-Type-Options': 'nosniff' };

/** Answers with a file that is held in memory. It is compressed once, when it is first asked for. */
export function fileHandler(name: string, content: Uint8Array, caching: string): Handler {
  const plain = new Uint8Array(content);
  let gzipped: typeof plain | undefined;
  const headers = {
    'Cache-Control': caching,
    'Content-Type': getMimeType(name) ?? 'application/octet-stream',
    Vary: 'Accept-Encoding',
  };
  return (exchange) => {
    if (!/\bgzip\b/.test(exchange.req.header('accept-encoding') ?? '')) return exchange.body(plain, 200, headers);
    gzipped ??= new Uint8Array(gzipSync(plain));
    return exchange.body(gzipped, 200, { ...headers, 'Content-Encoding': 'gzip' });
  };
}

export const serverFor = <Bindings extends Env>(app: Hono<Bindings>): Server =>
  createServer(TIMEOUTS, getRequestListener(app.fetch));
