// Talks to the server. No request waits for ever, since a connection may die without a word.
const PATIENCE_MS = 10_000;
const PAUSE_MS = 1000;

export interface Reply<Value> {
  /** Present if the server did as it was asked. */
  readonly value?: Value;
  readonly error?: string;
  /** Whether the same request might get through later. */
  readonly isTemporary?: boolean;
}

export const request = (path: string, options: RequestInit = {}): Promise<Response> =>
  fetch(path, { ...options, signal: AbortSignal.timeout(PATIENCE_MS) });

async function requestJson<Value>(path: string, options: RequestInit): Promise<Reply<Value>> {
  try {
    const response = await request(path, options);
    const body = await response.json();
    if (response.ok) return { value: body };
    return { error: body.error ?? response.statusText, isTemporary: response.status === 429 || response.status >= 500 };
  } catch {
    return { isTemporary: true };
  }
}

export const get = <Value>(path: string): Promise<Reply<Value>> =>
  requestJson(path, { headers: { Accept: 'application/json' } });

/** It goes on even if the page is left. */
export const post = <Value>(path: string, fields: object): Promise<Reply<Value>> =>
  requestJson(path, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(fields),
    keepalive: true,
  });

/** With a new name for the request, by which the server counts it once however often it is sent. */
export const fieldsOf = (form: HTMLFormElement): object => ({
  ...Object.fromEntries(new FormData(form)),
  request: crypto.getRandomValues(new Uint32Array(3)).join('-'),
});

export const pause = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
