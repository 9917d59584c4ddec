import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect } from 'vitest';
import { COMMAND, scratch } from '../support/command.js';
import { drawBooklets, filesIn, initialised, sourcesOf, writeFiles } from './folders.js';

export const MINUTE = 60_000;
export const NOON = Date.UTC(2031, 1, 22, 12);
export const PASSWORD = 'correct horse';
/** Of the three puzzles below. The first two are examples, which the instructions would print solved. */
export const KEYS = ['1210131', '7,6,3,2,1,2,6', '4,212'];

const example = (name) => readFileSync(`examples/${name}.puzzle`, 'utf8');
const PUZZLES = [
  `title: Wombat\npoints: 30\nsection: Pencil\ngenerated: --seed 8675309\n// Aardvark\n${example('akari-ex')}`,
  `title: Quokka\npoints: 30\nsection: Pencil\n${example('international-borders')}`,
  'title: Numbat\npoints: 10\nsection: Mazes\ntype: one-way-turn\nforbid: left\nintended: 4\ngrid:\nS .\n# .\nF .\n',
];
/** These processes end before optimised code, or collecting their garbage, would pay for itself. */
const SHORT_LIVED = ['--no-opt', '--min-semi-space-size=32', '--single-threaded'];
/** Without practice puzzles, the booklets would generate an example for each puzzle. */
const NO_EXAMPLES = ['booklet.txt', 'example: none\n'];
const SET_CLOCK = new URL('set-clock.js', import.meta.url).href;
const QUICK_HASHES = new URL('quick-hashes.js', import.meta.url).href;

/** Someone with a cookie jar. With `fields` a request is a POST of JSON. */
export function visitor(server) {
  const jar = new Map();
  const cookie = () => [...jar].map((pair) => pair.join('=')).join('; ');
  async function ask(path, fields, headers = {}) {
    const response = await fetch(new URL(path, server.address), {
      ...(fields && { method: 'POST', body: fields instanceof URLSearchParams ? fields : JSON.stringify(fields) }),
      headers: {
        cookie: cookie(),
        ...(fields && !(fields instanceof URLSearchParams) && { 'content-type': 'application/json' }),
        ...headers,
      },
      redirect: 'manual',
    });
    for (const line of response.headers.getSetCookie()) jar.set(...line.split(';')[0].split('='));
    const bytes = Buffer.from(await response.arrayBuffer());
    const isJson = /json/.test(response.headers.get('content-type'));
    const text = bytes.toString();
    return { status: response.status, headers: response.headers, bytes, text, json: isJson && JSON.parse(text) };
  }
  return Object.assign(ask, { cookie, enter: (puzzle, key, request) => ask('/entries', { puzzle, key, request }) });
}

/** Gives a function that makes a fresh copy of a small contest. */
export const contests = (puzzles = PUZZLES, flags = []) =>
  copiesOfFiles(() => initialised(puzzles, flags), ['--import', QUICK_HASHES]);

/** The same for a folder that is put together without `init`, and so without the work of making practice puzzles. */
export function bareContests(puzzles) {
  const files = [
    ['contest.txt', 'minutes: 120\n'],
    NO_EXAMPLES,
    ...puzzles.map((text, index) => [`0${index + 1}-own.puzzle`, text]),
  ];
  return copiesOfFiles(() => files, ['--import', QUICK_HASHES]);
}

/** Gives a function that makes a fresh copy of a contest's folder. */
export const copiesOf = (original) => copiesOfFiles(() => filesIn(original), []);

/** Each copy has a clock that the test sets. */
function copiesOfFiles(files, nodeFlags) {
  const { folder: root } = scratch();
  const children = new Set();
  afterAll(() => {
    for (const child of children) child.kill('SIGKILL');
  });
  let copies = 0;
  return (settings) => {
    const folder = join(root, `copy ${++copies}`);
    writeFiles(folder, files());
    const env = { ...process.env, CLOCK_FILE: `${folder}.clock` };
    const hooks = ['--import', SET_CLOCK, ...nodeFlags];
    const wordsOf = (command, more, flags = SHORT_LIVED) => [
      ...flags,
      ...hooks,
      COMMAND,
      'contest',
      command,
      folder,
      ...more,
    ];
    let child;
    let served;
    const clock = { shown: NOON, elapsed: 0 };
    function moveClock(minutes, isJump) {
      const shown = NOON + minutes * MINUTE;
      if (!isJump) clock.elapsed += Math.max(0, shown - clock.shown);
      clock.shown = shown;
      writeFileSync(`${env.CLOCK_FILE}.next`, JSON.stringify(clock));
      renameSync(`${env.CLOCK_FILE}.next`, env.CLOCK_FILE);
    }
    async function start(flags, more = [], limit = ':') {
      served = sourcesOf(folder);
      const words = [process.execPath, ...wordsOf('serve', ['--port', '0', ...more], flags)];
      child = spawn('sh', ['-c', `${limit} && exec "$@"`, 'sh', ...words], { env });
      children.add(child);
      contest.output = '';
      await new Promise((resolve, reject) => {
        for (const stream of [child.stdout, child.stderr])
          stream.on('data', (piece) => {
            contest.output += piece;
            if (contest.output.includes("organiser's page is")) resolve();
          });
        child.once('close', () => reject(new Error(contest.output)));
      });
      contest.address = /http:\/\/127\.0\.0\.1:\d+\//.exec(contest.output)[0];
      contest.secret = /once: (\S+)/.exec(contest.output)?.[1] ?? contest.secret;
      return contest;
    }
    const contest = {
      folder,
      path: (name) => join(folder, name),
      env,
      command: (name, more) => [process.execPath, ...wordsOf(name, more)],
      setSettings: (lines) => writeFileSync(join(folder, 'contest.txt'), lines.replaceAll(' / ', '\n')),
      leaveOutExamples: () => writeFiles(folder, [NO_EXAMPLES]),
      /** Lets the time go by until so many minutes after noon. */
      setClock: (minutes) => moveClock(minutes, false),
      /** Makes the computer's clock show that time at once. */
      jumpClock: (minutes) => moveClock(minutes, true),
      run: (command, ...more) =>
        spawnSync(process.execPath, wordsOf(command, more), { env, encoding: 'utf8', timeout: 60_000 }),
      /** What `serve` says when it will not start. */
      refusal(...more) {
        const { status, stderr } = contest.run('serve', '--port', '0', ...more);
        expect(status).toBe(2);
        return stderr;
      },
      standings: () => JSON.parse(contest.run('standings', '--format', 'json').stdout),
      /** `limit` is a shell command to run first. */
      serve(more, limit) {
        if (sourcesOf(folder) !== served) drawBooklets(folder);
        return start(SHORT_LIVED, more, limit);
      },
      /** For a test of the booklets: it is left to the server to bring them up to date. */
      serveAndDraw: (more) => start([], more),
      async stop(signal) {
        if (child.kill(signal)) await once(child, 'exit');
      },
      async solver(name, isStarting = true) {
        const ask = visitor(contest);
        expect((await ask('/register', { name, password: PASSWORD })).status).toBe(200);
        if (isStarting) expect((await ask('/start', {})).status).toBe(200);
        return ask;
      },
      async organiser() {
        const ask = visitor(contest);
        expect((await ask('/organiser/login', { secret: contest.secret })).status).toBe(200);
        return ask;
      },
    };
    if (settings) contest.setSettings(settings);
    contest.setClock(0);
    return contest;
  };
}

export const textOfPdf = (bytes) => spawnSync('pdftotext', ['-', '-'], { input: bytes, encoding: 'utf8' }).stdout;

export const placings = ({ solvers }) =>
  solvers.map(({ rank, name, points, secondsLeft }) => [rank, name, points, secondsLeft / 60]);
