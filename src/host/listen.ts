import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { InputError } from '../base/errors.ts';

export const LOOPBACK = '127.0.0.1';

/** Whether a request's Host names this machine. Any other name may be one that a stranger has pointed here. */
export const isLocalName = (host: string | undefined): boolean =>
  /^(127\.0\.0\.1|\[::1\]|([\w-]+\.)*localhost)(:\d+)?$/i.test(host ?? '');

const attempt = (server: Server, port: number, host: string): Promise<NodeJS.ErrnoException | undefined> =>
  new Promise((resolve) => {
    server.once('error', resolve).listen(port, host, () => {
      server.off('error', resolve);
      resolve(undefined);
    });
  });

/** Listens on the first of these ports that is free, and gives its address. */
export async function listen(server: Server, ports: readonly number[], host = LOOPBACK): Promise<string> {
  let error: NodeJS.ErrnoException | undefined;
  for (const port of ports) {
    error = await attempt(server, port, host);
    if (!error) return `http://${host.includes(':') ? `[${host}]` : host}:${(server.address() as AddressInfo).port}/`;
  }
  const why = error?.code === 'EADDRINUSE' ? 'it is in use' : error?.message;
  throw new InputError(`port ${ports[0]} of ${host} cannot be used, since ${why}; choose another with --port`);
}
