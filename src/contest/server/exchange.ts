// Reading a request and answering it. Each write takes a form or JSON, and answers in kind.
import type { HttpBindings } from '@hono/node-server';
import type { Context, Hono } from 'hono';
import type { ContentfulStatusCode } from 'hono/utils/http-status';

export type App = Hono<{ Bindings: HttpBindings }>;
export type Exchange = Context<{ Bindings: HttpBindings }>;

const LONGEST_REQUEST_NAME = 64;

/** Its message is for the person who asked. */
export class Refusal extends Error {
  readonly status: ContentfulStatusCode;
  readonly waitSeconds: number | undefined;

  constructor(status: ContentfulStatusCode, message: string, waitSeconds?: number) {
    super(message);
    this.status = status;
    this.waitSeconds = waitSeconds;
  }
}

const sendsJson = ({ req }: Exchange): boolean => /^application\/json/i.test(req.header('content-type') ?? '');

export const wantsJson = (exchange: Exchange): boolean =>
  sendsJson(exchange) || /application\/json/i.test(exchange.req.header('accept') ?? '');

function parsed(body: string): object {
  try {
    const value = JSON.parse(body || '{}');
    if (value && typeof value === 'object') return value;
  } catch {}
  throw new Refusal(400, 'The body should be a JSON object.');
}

export interface Fields {
  /** Refuses a request that lacks this field. */
  text(name: string): string;
  /** Undefined if it is missing or empty. */
  optional(name: string): string | undefined;
  /** The name that the sender gave this request, by which a repeat of it is known. */
  readonly request: string | undefined;
}

export async function fieldsOf(exchange: Exchange): Promise<Fields> {
  const body = await exchange.req.text();
  const values = new Map<string, unknown>(
    sendsJson(exchange) ? Object.entries(parsed(body)) : new URLSearchParams(body),
  );
  const text = (name: string): string => {
    const value = values.get(name);
    if (typeof value !== 'string' && typeof value !== 'number')
      throw new Refusal(400, `The field "${name}" is missing.`);
    // SQLite would not give these back as they were.
    if (/[\0\p{Cs}]/u.test(String(value))) throw new Refusal(400, `The field "${name}" should be plain text.`);
    return String(value);
  };
  const optional = (name: string): string | undefined => (values.get(name) ? text(name) : undefined);
  const request = optional('request');
  if (request && request.length > LONGEST_REQUEST_NAME)
    throw new Refusal(400, `The field "request" has at most ${LONGEST_REQUEST_NAME} characters.`);
  return { text, optional, request };
}

/** A form is sent on to `path`, by default the page that it was on. */
export function done(exchange: Exchange, path?: string, result: object = {}): Response {
  if (wantsJson(exchange)) return exchange.json(result);
  const from = /^https?:\/\/[^/]+(\/\w[\w/]*)$/.exec(exchange.req.header('referer') ?? '')?.[1];
  return exchange.redirect(path ?? from ?? '/', 303);
}
