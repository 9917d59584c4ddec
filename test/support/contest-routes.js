import { BOOKLETS } from '../../src/contest/booklets.ts';
import { createApp } from '../../src/contest/server/app.ts';

/** Taken from the app itself, so that a new route is tested without anyone thinking of it. */
export function routesFor(method, assets = []) {
  const files = new Map([...assets, ...BOOKLETS.map((part) => `${part}.pdf`)].map((name) => [name, Buffer.alloc(0)]));
  const { routes } = createApp({ settings: {}, questions: [], modules: [], files });
  return [...new Set(routes.filter((own) => own.method === method && !own.path.includes('*')).map(({ path }) => path))];
}
