import { Hono } from 'hono';
import { InputError } from '../base/errors.ts';
import { readAsset, readModules, studioFiles } from '../host/assets.ts';
import { fileHandler, ISOLATING_HEADERS, serverFor } from '../host/http.ts';
import type { Item } from '../host/inputs.ts';
import { isLocalName, listen } from '../host/listen.ts';
import { format } from '../workshop/documents.ts';
import { isForeign } from '../workshop/drafts.ts';
import { openReader } from './open-reader.ts';
import { deliver, STATUS } from './output.ts';
import type { Reader, ReadingFlags } from './reading.ts';

/** A browser keeps drafts by port, so the same one is used whenever it is free. */
const USUAL_PORTS = Array.from({ length: 20 }, (_, index) => 6293 + index);

const HEADERS = Object.entries({
  ...ISOLATING_HEADERS,
  'Content-Security-Policy': "frame-ancestors 'none'",
  'Referrer-Policy': 'no-referrer',
});

/** Serves these files and nothing else, and only under a name of this machine. */
function createApp(files: ReadonlyMap<string, Buffer>): Hono {
  const app = new Hono();
  app.use(async (exchange, next) => {
    for (const [name, value] of HEADERS) exchange.header(name, value);
    if (!isLocalName(exchange.req.header('host'))) return exchange.body(null, 403);
    if (!['GET', 'HEAD'].includes(exchange.req.method)) return exchange.body(null, 405, { Allow: 'GET, HEAD' });
    return next();
  });
  for (const [name, content] of files) {
    const paths = name === 'index.html' ? ['/', `/${name}`] : [`/${name}`];
    app.on('GET', paths, fileHandler(name, content, 'no-cache'));
  }
  return app;
}

/** A file with a mistake in it is opened all the same, since the studio is a place to mend it. */
function textOf(item: Item, reader: Reader, messages: string[]): string | undefined {
  const fileText = 'source' in item && !isForeign(item.source) ? item.source.text : undefined;
  try {
    const [puzzle] = reader.read(item, messages);
    return fileText ?? format(puzzle);
  } catch (error) {
    messages.push(...reader.failure(error, item).messages);
    return error instanceof InputError ? fileText : undefined;
  }
}

export async function runStudio(
  inputs: readonly string[],
  flags: ReadingFlags & { readonly port?: number },
): Promise<void> {
  const reader = await openReader(flags);
  const messages: string[] = [];
  const puzzles = (await reader.items(inputs)).map((item) => ({
    name: /^https?:|^-$/.test(item.file) ? '' : item.file + (item.hasSiblings ? ` (${item.index + 1})` : ''),
    text: textOf(item, reader, messages),
  }));
  const isReadable = puzzles.every(({ text }) => text !== undefined);
  await deliver({ status: isReadable ? STATUS.sound : STATUS.badInput, output: '', messages });
  if (!isReadable) return;
  const files = new Map<string, Buffer>();
  for (const name of await studioFiles()) files.set(name, await readAsset(name));
  const modules = await readModules(flags.rules ?? []);
  files.set('inputs.json', Buffer.from(JSON.stringify({ puzzles, modules })));
  const address = await listen(serverFor(createApp(files)), flags.port === undefined ? USUAL_PORTS : [flags.port]);
  await deliver({ status: STATUS.sound, output: `The studio is at ${address} (Ctrl-C ends it)\n`, messages: [] });
}
