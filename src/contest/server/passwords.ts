import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import { Refusal } from './exchange.ts';

export const SHORTEST_PASSWORD = 8;
/** 32 MiB and about a tenth of a second, so that a whole hall can log in at once on a small server. */
const COST = { N: 2 ** 15, r: 8, p: 1 };

const derive = (password: string, salt: string, cost: typeof COST): Promise<Buffer> =>
  new Promise((resolve, reject) =>
    scrypt(password.normalize('NFKC'), salt, 32, { ...cost, maxmem: 256 * cost.N * cost.r }, (error, key) =>
      error ? reject(error) : resolve(key),
    ),
  );

export const randomToken = (bytes = 32): string => randomBytes(bytes).toString('hex');

/** The cost is kept with the hash, so that a later release can raise it. */
export async function hashPassword(password: string): Promise<string> {
  if ([...password].length < SHORTEST_PASSWORD)
    throw new Refusal(400, `A password needs at least ${SHORTEST_PASSWORD} characters.`);
  const salt = randomToken(16);
  return ['scrypt', COST.N, COST.r, COST.p, salt, (await derive(password, salt, COST)).toString('hex')].join('$');
}

export async function isPassword(password: string, hash: string): Promise<boolean> {
  const [, N, r, p, salt, key] = hash.split('$');
  return timingSafeEqual(await derive(password, salt, { N: +N, r: +r, p: +p }), Buffer.from(key, 'hex'));
}
