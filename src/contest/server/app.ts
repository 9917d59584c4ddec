import { Hono } from 'hono';
import { messageOf } from '../../base/errors.ts';
import { refusalPage } from '../pages/frame.ts';
import { NotSaved } from '../store.ts';
import { addAccountRoutes } from './accounts.ts';
import { type App, type Exchange, Refusal, wantsJson } from './exchange.ts';
import { cappedBody, guard } from './guard.ts';
import { addOrganiserRoutes } from './organising.ts';
import { addReadingRoutes } from './reading.ts';
import { addSolvingRoutes } from './solving.ts';
import type { Venue } from './venue.ts';

export function createApp(venue: Venue): App {
  const app: App = new Hono();

  function refuse(exchange: Exchange, { status, message, waitSeconds }: Refusal): Response {
    if (waitSeconds) exchange.header('Retry-After', String(waitSeconds));
    return wantsJson(exchange)
      ? exchange.json({ error: message }, status)
      : exchange.html(refusalPage(venue, message), status);
  }

  app.use(guard(venue));
  app.post('*', cappedBody);
  addReadingRoutes(app, venue);
  addAccountRoutes(app, venue);
  addSolvingRoutes(app, venue);
  addOrganiserRoutes(app, venue);
  app.notFound((exchange) => refuse(exchange, new Refusal(404, 'There is no such page.')));
  app.onError((error, exchange) => {
    if (error instanceof Refusal) return refuse(exchange, error);
    // A sender who has left is no news.
    if (!exchange.env.incoming.errored) venue.tell(`${exchange.req.method} ${exchange.req.path}: ${messageOf(error)}`);
    return refuse(
      exchange,
      error instanceof NotSaved
        ? new Refusal(507, 'The server cannot write to its disk. Tell the organiser, and try again.')
        : new Refusal(500, 'The server has failed at this. Tell the organiser.'),
    );
  });
  return app;
}
