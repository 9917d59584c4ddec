import { randomBytes } from 'node:crypto';
import { type Context, Hono } from 'hono';
import { timingSafeEqual } from 'hono/utils/buffer';
import { InputError } from '../base/errors.ts';
import { readAsset, readModules, studioFiles } from '../host/assets.ts';
import { fileHandler, ISOLATING_HEADERS, serverFor } from '../host/http.ts';
import { isLocalName, listen } from '../host/listen.ts';
import type { Inputs, SaveReply } from '../studio/inputs.ts';
import { openReader } from './open-reader.ts';
import { deliver, STATUS } from './output.ts';
import type { ReadingFlags } from './reading.ts';
import { StudioInputs } from './studio-inputs.ts';

/** A browser keeps drafts by port, so the same one is used whenever it is free. */
const USUAL_PORTS = Array.from({ length: 20 }, (_, index) => 6293 + index);

const HEADERS = Object.entries({
  ...ISOLATING_HEADERS,
  'Content-Security-Policy': "frame-ancestors 'none'",
  'Referrer-Policy': 'no-referrer',
});

/** A browser names the site that a request comes from, and no page can change that. Another port is another site. */
const isFromOwnPage = ({ req }: Context): boolean => req.header('origin') === `http://${req.header('host')}`;

const NO_KEY =
  'saving needs the whole address that the studio printed when it started; open that, and your draft will be there';

async function save(exchange: Context, inputs: StudioInputs, ownKey: string): Promise<Response> {
  if (!isFromOwnPage(exchange)) return exchange.body(null, 403);
  const { name, onDisk, text, key } = (await exchange.req.json().catch(() => undefined)) ?? {};
  if (typeof key !== 'string' || !(await timingSafeEqual(key, ownKey)))
    return exchange.json({ problem: NO_KEY } satisfies SaveReply, 403);
  if (![name, onDisk, text].every((value) => typeof value === 'string')) return exchange.body(null, 400);
  try {
    return exchange.json({ onDisk: await inputs.save({ name, onDisk, text }) } satisfies SaveReply);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return exchange.json({ problem: error.message } satisfies SaveReply, 409);
  }
}

/** Serves the app and the inputs and nothing else, and only under a name of this machine. */
function createApp(
  files: ReadonlyMap<string, Buffer>,
  inputs: StudioInputs,
  modules: readonly string[],
  key: string,
): Hono {
  const app = new Hono();
  app.use(async (exchange, next) => {
    for (const [name, value] of HEADERS) exchange.header(name, value);
    if (!isLocalName(exchange.req.header('host'))) return exchange.body(null, 403);
    const methods = exchange.req.path === '/save' ? ['POST'] : ['GET', 'HEAD'];
    if (!methods.includes(exchange.req.method)) return exchange.body(null, 405, { Allow: methods.join(', ') });
    return next();
  });
  app.get('/inputs.json', async (exchange) =>
    exchange.json({ puzzles: await inputs.puzzles(), modules } satisfies Inputs, 200, { 'Cache-Control': 'no-store' }),
  );
  app.post('/save', (exchange) => save(exchange, inputs, key));
  for (const [name, content] of files) {
    const paths = name === 'index.html' ? ['/', `/${name}`] : [`/${name}`];
    app.on('GET', paths, fileHandler(name, content, 'no-cache'));
  }
  return app;
}

export async function runStudio(
  inputs: readonly string[],
  flags: ReadingFlags & { readonly port?: number },
): Promise<void> {
  const reader = await openReader(flags);
  const messages: string[] = [];
  const items = await reader.items(inputs);
  const served = new StudioInputs(reader, items);
  const isReadable = !items.map((item) => served.textOf(item, messages)).includes(undefined);
  await deliver({ status: isReadable ? STATUS.sound : STATUS.badInput, output: '', messages });
  if (!isReadable) return;
  const files = new Map<string, Buffer>();
  for (const name of await studioFiles()) files.set(name, await readAsset(name));
  // Any program on the computer can reach the port, but only the user sees what is printed.
  const key = randomBytes(16).toString('hex');
  const app = createApp(files, served, await readModules(flags.rules ?? []), key);
  const address = await listen(serverFor(app), flags.port === undefined ? USUAL_PORTS : [flags.port]);
  const query = served.hasFiles ? `?key=${key}` : '';
  await deliver({
    status: STATUS.sound,
    output: `The studio is at ${address}${query} (Ctrl-C ends it)\n`,
    messages: [],
  });
}
