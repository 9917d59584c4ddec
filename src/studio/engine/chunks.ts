// Runs a worker that is built in chunks, as CommonJS modules. A worker on disk cannot load a script, so it asks its page.

/** The source of each chunk's function, by its name. */
export type Delivery = { readonly chunks: Readonly<Record<string, string>> };

type Chunk = (
  exports: object,
  require: (name: string) => object,
  importChunk: (name: string) => Promise<object>,
) => void;

/** `chunks` are those that the worker begins with. */
export function runChunks(chunks: Record<string, Chunk>, entry: string): void {
  const modules = new Map<string, object>();
  const waiting: (() => void)[] = [];

  function require(name: string): object {
    const exports = modules.get(name) ?? {};
    if (modules.has(name)) return exports;
    modules.set(name, exports);
    chunks[name](exports, require, importChunk);
    return exports;
  }

  async function importChunk(name: string): Promise<object> {
    if (!chunks[name]) self.postMessage({ needs: name });
    while (!chunks[name]) await new Promise<void>((resolve) => waiting.push(resolve));
    return require(name);
  }

  self.addEventListener('message', (event: MessageEvent<Delivery | object>) => {
    if (!('chunks' in event.data)) return;
    event.stopImmediatePropagation();
    for (const [name, source] of Object.entries(event.data.chunks)) chunks[name] ??= new Function(`return ${source}`)();
    for (const resolve of waiting.splice(0)) resolve();
  });
  require(entry);
}
