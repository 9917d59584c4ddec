// Hosts cspuz's own web worker script, by giving it the few browser globals that it needs.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parentPort, workerData } from 'node:worker_threads';

export interface Reply {
  readonly ms: number;
  /** Why cspuz gave no verdict, if it gave none. */
  readonly refusal?: string;
}

const script = join(workerData, 'solverWorker.js');
let began = 0;

function reply(description: unknown): void {
  const ms = performance.now() - began;
  const isVerdict = typeof description !== 'string' || description === 'no answer';
  parentPort?.postMessage({ ms, refusal: isVerdict ? undefined : description } satisfies Reply);
}

const scope = {
  location: { href: pathToFileURL(script).href },
  postMessage: reply,
  onmessage: (_event: { data: { url: string } }): void => {},
};
const fetchFile = async (address: string): Promise<Response> =>
  new Response(readFileSync(new URL(address)), { headers: { 'content-type': 'application/wasm' } });
const run = new Function('self', 'globalThis', 'fetch', readFileSync(script, 'utf8'));
run(scope, { WorkerGlobalScope: true, TextDecoder }, fetchFile);

parentPort?.on('message', (url: string) => {
  began = performance.now();
  scope.onmessage({ data: { url } });
});
