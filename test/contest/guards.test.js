import { readdirSync, readFileSync } from 'node:fs';
import { request } from 'node:http';
import { beforeAll, expect, test } from 'vitest';
import { routesFor } from '../support/contest-routes.js';
import { contests, KEYS, PASSWORD, textOfPdf, visitor } from './support.js';

const fresh = contests();
const ASSETS = ['player.js', 'player.css', 'board.js', 'solid.js', 'contest.js', 'contest.css'];

const pathsFor = (method) => [
  ...new Set(routesFor(method, ASSETS).flatMap((path) => [1, 2, 3].map((number) => path.replace(':number', number)))),
];

const PUZZLE_SIGNS = ['Wombat', 'Quokka', 'Numbat', '0   #SW .   (4)'];
const RIVAL_KEY = '9090909';
const SECRET_SIGNS = [KEYS[0], KEYS[1], RIVAL_KEY, 'rival42'];
const NEVER_SIGNS = ['8675309', 'Aardvark', 'intended: 4', 'scrypt$'];

/** The paths that answer, and the signs that show in anything that was said. */
async function tour(ask, contest) {
  const strays = [
    ...readdirSync(contest.folder).filter((name) => !name.endsWith('.pdf')),
    'assets/solver.js',
    'assets/..%2fcontest.db',
  ];
  const answers = [];
  for (const path of [...pathsFor('GET'), ...strays.map((name) => `/${name}`)])
    answers.push({ path, ...(await ask(`${path}?name=rival42`)) });
  for (const path of pathsFor('POST').filter((own) => own !== '/start' && own !== '/logout'))
    answers.push({ path, ...(await ask(path, { puzzle: 1, entry: 1, minutes: 1 })) });
  const said = answers
    .map(({ path, status, bytes, text }) => (status === 200 && path.endsWith('.pdf') ? textOfPdf(bytes) : text))
    .join();
  return {
    open: answers
      .filter(({ status, path }) => status === 200 && !/^\/(assets\/\w+\.\w+$|practice)/.test(path))
      .map(({ path }) => path)
      .sort(),
    signs: [...PUZZLE_SIGNS, ...SECRET_SIGNS, ...NEVER_SIGNS, contest.secret].filter((sign) => said.includes(sign)),
  };
}

test('no route gives a puzzle before the start, or a key or an entry before the close', async () => {
  const contest = await fresh('minutes: 30 / closes: 2031-02-22 13:00 UTC').serve();
  await (await contest.solver('rival42')).enter(1, RIVAL_KEY);
  const solver = await contest.solver('solver', false);
  const open = ['/', '/instructions.pdf', '/organiser', '/state'];
  for (const ask of [visitor(contest), solver]) expect(await tour(ask, contest)).toEqual({ open, signs: [] });
  expect((await solver('/assets/solver.js')).status).toBe(404);

  await solver('/start', {});
  open.push('/puzzles.pdf', ...pathsFor('GET').filter((path) => path.startsWith('/puzzles/')));
  for (const minutes of [1, 59]) {
    contest.setClock(minutes);
    expect(await tour(solver, contest)).toEqual({ open: open.toSorted(), signs: PUZZLE_SIGNS });
  }

  contest.setClock(60);
  open.push('/solutions.pdf', '/standings', '/standings.csv', '/standings.json');
  const signs = [...PUZZLE_SIGNS, KEYS[0], KEYS[1], 'rival42'];
  expect(await tour(visitor(contest), contest)).toEqual({ open: open.toSorted(), signs });
});

let contest;
beforeAll(async () => {
  contest = await fresh().serve();
});

test('a right key and a wrong one are answered alike, and only a wrong shape gets a warning', async () => {
  const solver = await contest.solver('prober');
  const seen = [];
  for (const key of [KEYS[0], '7654321']) {
    const answers = [await solver.enter(1, key), await solver('/state'), await solver('/'), await solver('/puzzles/1')];
    seen.push(answers.map(({ text }) => text.replaceAll(key, '').replace(/[\da-f-]{36}/g, '')));
  }
  expect(seen[0]).toEqual(seen[1]);
  expect((await solver.enter(1, '121')).json).toMatchObject({
    status: 'misshapen',
    message: expect.stringContaining('7 digits'),
  });
});

test('passwords and tokens are stored hashed, and cookies are HttpOnly and SameSite', async () => {
  const ask = visitor(contest);
  const answers = [
    await ask('/register', { name: 'careful', password: PASSWORD }),
    await ask('/organiser/login', { secret: contest.secret }),
  ];
  const stored = ['contest.db', 'contest.db-wal'].map((name) => readFileSync(contest.path(name), 'latin1')).join();
  expect(stored).toContain('scrypt$');
  for (const { headers } of answers) expect(headers.get('set-cookie')).toMatch(/HttpOnly; SameSite=(Lax|Strict)/);
  for (const secret of [PASSWORD, contest.secret, ...ask.cookie().match(/\w{64}/g)])
    expect(stored).not.toContain(secret);
  const posing = (await contest.solver('posing')).cookie().replace('solver-', 'organiser-');
  expect((await visitor(contest)('/organiser/end', {}, { cookie: posing })).status).toBe(401);
});

test('every write from another site is refused', async () => {
  const boss = await contest.organiser();
  const foreign = [
    { origin: 'https://example.org' },
    { origin: 'null' },
    { origin: 'http://127.0.0.1:1' },
    { 'sec-fetch-site': 'same-site' },
  ];
  for (const path of pathsFor('POST'))
    for (const headers of foreign) expect((await boss(path, {}, headers)).json.error).toMatch(/another site/);
  const asked = (host) => new Promise((resolve) => request(contest.address, { headers: { host } }, resolve).end());
  expect((await asked('example.org')).statusCode).toBe(403);
});

test('a proxy that the settings do not name is told apart from another site', async () => {
  const fields = { name: 'proxied', password: PASSWORD };
  const headers = { origin: 'https://contest.example.org', 'sec-fetch-site': 'same-origin', 'x-forwarded-for': '::1' };
  const { status, json } = await visitor(contest)('/register', fields, headers);
  expect([status, json.error]).toEqual([403, expect.stringMatching(/at https:..contest.example.org.*"proxy:" in/)]);
  expect(json.error).not.toContain('another site');
  await expect.poll(() => contest.output).toContain('through a proxy');
});

test('a plain form works, and bad bodies are refused', async () => {
  const solver = await contest.solver('formal');
  const headers = { referer: `${contest.address}puzzles/1`, origin: contest.address.slice(0, -1) };
  const sent = await solver('/entries', new URLSearchParams({ puzzle: 1, key: '1234567' }), headers);
  expect([sent.status, sent.headers.get('location')]).toEqual([303, '/puzzles/1']);
  expect((await solver.enter(1, '1'.repeat(20_000))).status).toBe(413);
  const body = new Blob(['key=', '1'.repeat(20_000)]).stream();
  expect((await fetch(`${contest.address}entries`, { method: 'POST', body, duplex: 'half' })).status).toBe(413);
  for (const key of ['1'.repeat(3000), {}, 'a\0b', '\ud800']) expect((await solver.enter(1, key)).status).toBe(400);
  expect((await solver.enter(4, '1')).status).toBe(404);
  for (const name of ['', '\u200b', 'x'.repeat(41), 'a\u202eb', '\u001b[2J'])
    expect((await solver('/register', { name, password: PASSWORD })).status).toBe(400);
  expect((await solver('/register', { name: 'short', password: 'short' })).status).toBe(400);
  expect((await solver('/register', { name: 'FOR MAL', password: 'another password' })).status).toBe(409);
  expect((await solver('/state')).json.entries[0].key).toBe('1234567');
});

test('one pupil who tries too often does not shut out the class', async () => {
  const pupils = await Promise.all(Array.from({ length: 30 }, (_, index) => contest.solver(`pupil ${index}`)));
  const statusesOf = async (count, send) =>
    (await Promise.all(Array.from({ length: count }, send))).map(({ status }) => status);
  const guess = (_, index) =>
    pupils[0]('/login', { name: 'pupil 0', password: `guess ${index}` }, { 'x-forwarded-for': `192.0.2.${index}` });
  expect(await statusesOf(15, guess)).toContain(429);
  expect(await statusesOf(100, (_, index) => pupils[0].enter(1, index))).toContain(429);
  expect(await statusesOf(15, () => pupils[0]('/organiser/login', { secret: 'guess' }))).toContain(429);
  expect((await pupils[1]('/login', { name: 'pupil 1', password: PASSWORD })).status).toBe(200);
  expect(await statusesOf(29, (_, index) => pupils[index + 1].enter(1, KEYS[0]))).toEqual(Array(29).fill(200));
  await contest.organiser();
});

test('names stay text in pages and in CSV', async () => {
  const names = ['<img src=x onerror="alert(1)">', '=1+1', '@SUM(A1)', 'a;-2', '007', 'Łucja, "L"'];
  const boss = await contest.organiser();
  for (const name of names) {
    const solver = await contest.solver(name);
    await solver.enter(1, '"><img src=x>');
    await boss('/organiser/extend', { name, minutes: 1 });
    expect((await solver('/')).text).not.toContain('<img');
  }
  for (const path of ['/standings', '/organiser', `/organiser/solver?name=${encodeURIComponent(names[0])}`]) {
    const { text } = await boss(path);
    expect(text).toContain('&lt;img src=x');
    expect(text).not.toContain('<img');
  }
  const { stdout } = contest.run('standings', '--format', 'csv');
  for (const cell of [`"'=1+1"`, `"'@SUM(A1)"`, `"a;'-2"`, `"'007"`, '"Łucja, ""L"""'])
    expect(stdout).toContain(`,${cell},0,0,`);
  expect((await boss('/standings.csv')).text).toBe(stdout);
});

test('behind an HTTPS proxy, cookies are Secure and limits go by the forwarded address', async () => {
  const ask = visitor(await fresh('proxy: https://contest.example.org/').serve());
  const from = (address) => ({ origin: 'https://contest.example.org', 'x-forwarded-for': address });
  const { headers } = await ask('/register', { name: 'remote', password: PASSWORD }, from('192.0.2.1'));
  expect(headers.get('set-cookie')).toContain('Secure');
  const guesses = Array.from({ length: 12 }, (_, index) =>
    ask('/login', { name: 'remote', password: 'guess' }, from(`10.0.0.${index}, 192.0.2.2`)),
  );
  expect((await Promise.all(guesses)).map(({ status }) => status)).toContain(429);
  expect((await ask('/login', { name: 'remote', password: PASSWORD }, from('192.0.2.1'))).status).toBe(200);
});
