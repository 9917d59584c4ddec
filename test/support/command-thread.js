// Runs the built command again and again on one thread, so that its chunks and packages are loaded only once.
import { createRequire } from 'node:module';
import { Readable } from 'node:stream';
import { workerData } from 'node:worker_threads';

const { command, port, finished } = workerData;
const { main } = createRequire(command)('./load-command.cjs').command;

function captured(stream) {
  const pieces = [];
  stream.removeAllListeners('error');
  stream.write = (piece, done) => {
    pieces.push(Buffer.from(piece));
    done?.();
    return true;
  };
  return () => Buffer.concat(pieces).toString();
}

async function run({ words, input }) {
  const [stdout, stderr] = [process.stdout, process.stderr].map(captured);
  Object.defineProperty(process, 'stdin', { value: Readable.from([Buffer.from(input)]), configurable: true });
  process.argv = [process.execPath, command, ...words];
  process.exitCode = 0;
  await main();
  return { status: process.exitCode, stdout: stdout(), stderr: stderr() };
}

port.on('message', async (request) => {
  port.postMessage(await run(request).catch((error) => ({ error })));
  Atomics.store(finished, 0, 1);
  Atomics.notify(finished, 0);
});
