import { createServer } from 'node:http';
import { gzipSync } from 'node:zlib';
import { InputError } from '../base/errors.ts';
import { mediaTypeOf, readAsset, readModules, STUDIO_FILES } from '../host/assets.ts';
import type { Item } from '../host/inputs.ts';
import { isLocalName, listen } from '../host/listen.ts';
import { format } from '../workshop/documents.ts';
import { isForeign } from '../workshop/drafts.ts';
import { deliver, STATUS } from './output.ts';
import { Reader, type ReadingFlags } from './reading.ts';

/** A browser keeps drafts by port, so the same one is used whenever it is free. */
const USUAL_PORTS = Array.from({ length: 20 }, (_, index) => 6293 + index);

const HEADERS = {
  'Cache-Control': 'no-cache',
  'Content-Security-Policy': "frame-ancestors 'none'",
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Referrer-Policy': 'no-referrer',
  Vary: 'Accept-Encoding',
  'X-Content-Type-Options': 'nosniff',
};

/** A file with a mistake in it is opened all the same, since the studio is a place to mend it. */
function textOf(item: Item, reader: Reader, messages: string[]): string | undefined {
  const own = 'source' in item && !isForeign(item.source) ? item.source.text : undefined;
  try {
    const [puzzle] = reader.read(item, messages);
    return own ?? format(puzzle);
  } catch (error) {
    messages.push(...reader.failure(error, item).messages);
    return error instanceof InputError ? own : undefined;
  }
}

export async function runStudio(
  inputs: readonly string[],
  flags: ReadingFlags & { readonly port?: number },
): Promise<void> {
  const reader = await Reader.open(flags);
  const messages: string[] = [];
  const puzzles = (await reader.items(inputs)).map((item) => ({
    name: /^https?:|^-$/.test(item.file) ? '' : item.file + (item.hasSiblings ? ` (${item.index + 1})` : ''),
    text: textOf(item, reader, messages),
  }));
  const isReadable = puzzles.every(({ text }) => text !== undefined);
  await deliver({ status: isReadable ? STATUS.sound : STATUS.badInput, output: '', messages });
  if (!isReadable) return;
  const files = new Map<string, Buffer>();
  for (const name of STUDIO_FILES) files.set(`/${name}`, await readAsset(name));
  files.set('/inputs.json', Buffer.from(JSON.stringify({ puzzles, modules: await readModules(flags.rules ?? []) })));
  const packed = new Map([...files].map(([path, content]) => [path, gzipSync(content)]));
  const server = createServer(({ method, url = '', headers }, response) => {
    const path = url.replace(/\?.*/, '').replace(/^\/$/, '/index.html');
    const status = !isLocalName(headers.host)
      ? 403
      : method !== 'GET' && method !== 'HEAD'
        ? 405
        : files.has(path)
          ? 200
          : 404;
    const isPacked = /\bgzip\b/.test(headers['accept-encoding'] ?? '');
    if (status !== 200) response.writeHead(status, HEADERS).end();
    else
      response
        .writeHead(status, {
          ...HEADERS,
          'Content-Type': mediaTypeOf(path),
          ...(isPacked && { 'Content-Encoding': 'gzip' }),
        })
        .end((isPacked ? packed : files).get(path));
  });
  const address = await listen(server, flags.port === undefined ? USUAL_PORTS : [flags.port]);
  await deliver({ status: STATUS.sound, output: `The studio is at ${address} (Ctrl-C ends it)\n`, messages: [] });
}
