// Pages and files, each behind the gate that its content needs.
import { fileHandler } from '../../host/http.ts';
import { COLOURED } from '../../picture/vector/theme.ts';
import type { Piece } from '../../publish/collection.ts';
import { boardAsSvg } from '../../publish/figure.ts';
import { plainFigure } from '../../workshop/sheets.ts';
import type { Visit } from '../pages/frame.ts';
import { frontPage } from '../pages/front.ts';
import { practicePage, puzzlePage } from '../pages/puzzle.ts';
import { standingsPage } from '../pages/standings.ts';
import { type Standings, standingsOf } from '../standings.ts';
import { stateOf } from '../state.ts';
import { TABLES } from '../tables.ts';
import type { ServerContext } from './context.ts';
import { type App, type Exchange, Refusal } from './exchange.ts';
import { isOrganiser, solverOf } from './sessions.ts';
import { questionAt } from './solving.ts';

type Gate = 'anyone' | 'started' | 'over';

const BOOKLET_GATES: Readonly<Record<string, Gate>> = {
  'instructions.pdf': 'anyone',
  'puzzles.pdf': 'started',
  'solutions.pdf': 'over',
};

function addFileRoutes(app: App, { files }: ServerContext, admit: (exchange: Exchange, gate: Gate) => unknown): void {
  for (const [name, content] of files) {
    if (!name.endsWith('.pdf')) {
      app.get(`/assets/${name}`, fileHandler(name, content, 'max-age=600'));
      continue;
    }
    const bytes = new Uint8Array(content);
    app.get(`/${name}`, (exchange) => {
      admit(exchange, BOOKLET_GATES[name]);
      // A browser's own viewer does not start under the pages' policy.
      exchange.header('Content-Security-Policy', "frame-ancestors 'none'");
      return exchange.body(bytes, 200, { 'Content-Type': 'application/pdf' });
    });
  }
}

export function addReadingRoutes(app: App, context: ServerContext): void {
  const { store, pieces, practice } = context;
  const boards = new Map<Piece, Promise<string>>();
  let latest: { stamp: string; standings: Standings } | undefined;

  function admit(exchange: Exchange, gate: Gate): Visit {
    const solver = solverOf(exchange, context);
    const now = context.now();
    const visit = { context, solver, now, state: stateOf(context, solver, now) };
    if (gate === 'anyone' || visit.state.contest === 'over' || isOrganiser(exchange, context)) return visit;
    if (gate === 'over') throw new Refusal(403, 'This is shown when the contest is over.');
    if (solver?.started === undefined) throw new Refusal(403, 'You get the puzzles when you start your clock.');
    return visit;
  }

  function practiceAt(number: string): Piece {
    const piece = practice.find((_, index) => String(index + 1) === number);
    if (!piece) throw new Refusal(404, 'There is no such practice puzzle.');
    return piece;
  }

  async function board(exchange: Exchange, piece: Piece): Promise<Response> {
    const svg = boards.get(piece) ?? boardAsSvg(plainFigure(piece.puzzle), COLOURED);
    boards.set(piece, svg);
    return exchange.body(await svg, 200, { 'Content-Type': 'image/svg+xml' });
  }

  /** Everyone asks at the same moment, so they are worked out once for each change. */
  function standings({ now, state }: Visit): Standings {
    const stamp = [state.contest, store.entries.length, store.acts.length].join();
    if (state.contest !== 'over' || latest?.stamp !== stamp) latest = { stamp, standings: standingsOf(context, now) };
    return latest.standings;
  }

  addFileRoutes(app, context, admit);
  app.get('/', (exchange) => exchange.html(frontPage(admit(exchange, 'anyone'))));
  app.get('/practice/:number', (exchange) => {
    const number = exchange.req.param('number');
    return exchange.html(practicePage(admit(exchange, 'anyone'), practiceAt(number), number));
  });
  app.get('/practice/:number/board.svg', (exchange) => board(exchange, practiceAt(exchange.req.param('number'))));
  app.get('/puzzles/:number', (exchange) =>
    exchange.html(puzzlePage(admit(exchange, 'started'), questionAt(context, exchange.req.param('number')))),
  );
  app.get('/puzzles/:number/board.svg', (exchange) => {
    admit(exchange, 'started');
    return board(exchange, pieces[questionAt(context, exchange.req.param('number')).number - 1]);
  });
  app.get('/standings', (exchange) => {
    const visit = admit(exchange, 'over');
    return exchange.html(standingsPage(visit, standings(visit)));
  });
  app.get('/standings.json', (exchange) => exchange.json(standings(admit(exchange, 'over'))));
  app.get('/standings.csv', (exchange) =>
    exchange.body(TABLES.csv(standings(admit(exchange, 'over'))), 200, { 'Content-Type': 'text/csv; charset=utf-8' }),
  );
}
