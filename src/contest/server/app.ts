import { Hono } from 'hono';
import { messageOf } from '../../base/errors.ts';
import { refusalPage } from '../pages/frame.ts';
import { NotSaved } from '../store.ts';
import { addAccountRoutes } from './accounts.ts';
import type { ServerContext } from './context.ts';
import { type App, type Exchange, Refusal, wantsJson } from './exchange.ts';
import { cappedBody, guard } from './guard.ts';
import { addOrganiserRoutes } from './organising.ts';
import { addReadingRoutes } from './reading.ts';
import { solverOf } from './sessions.ts';
import { addSolvingRoutes } from './solving.ts';

export function createApp(context: ServerContext): App {
  const app: App = new Hono();

  function refuse(exchange: Exchange, { status, message, waitSeconds }: Refusal): Response {
    if (waitSeconds) exchange.header('Retry-After', String(waitSeconds));
    return wantsJson(exchange)
      ? exchange.json({ error: message }, status)
      : exchange.html(refusalPage(context, solverOf(exchange, context), message), status);
  }

  app.use(guard(context));
  app.post('*', cappedBody);
  addReadingRoutes(app, context);
  addAccountRoutes(app, context);
  addSolvingRoutes(app, context);
  addOrganiserRoutes(app, context);
  app.notFound((exchange) => refuse(exchange, new Refusal(404, 'There is no such page.')));
  app.onError((error, exchange) => {
    if (error instanceof Refusal) return refuse(exchange, error);
    // A sender who has left is no news.
    if (!exchange.env.incoming.errored)
      context.tell(`${exchange.req.method} ${exchange.req.path}: ${messageOf(error)}`);
    return refuse(
      exchange,
      error instanceof NotSaved
        ? new Refusal(507, 'The server cannot write to its disk. Tell the organiser, and try again.')
        : new Refusal(500, 'The server has failed at this. Tell the organiser.'),
    );
  });
  return app;
}
