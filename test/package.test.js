// The package as its users get it: packed, and installed outside the checkout.
import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { buildSync } from 'esbuild';
import { beforeAll, describe, expect, test } from 'vitest';
import { PASSWORD, visitor } from './contest/support.js';
import { serving } from './support/browser.js';
import { scratch } from './support/command.js';
import { exampleText } from './support/examples.js';
import { RUNS } from './support/runs.js';

// Both installations have the same files, so only a wide run tries all of this twice.
const COMMAND_FOLDERS = ['node_modules/.bin', ...(RUNS > 1 ? ['global/bin'] : [])];

const { folder, save } = scratch();
// What npm tells the scripts of this project is not meant for another.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(package|lifecycle|config_(local_|global_)?prefix)/.test(name)),
);
const npmEnv = { ...env, NODE_EXTRA_CA_CERTS: env.CERTS_FOR_NPM };
const run = (program, words, cwd = folder) =>
  execFileSync(program, words, {
    cwd,
    env: program === 'npm' ? npmEnv : env,
    encoding: 'utf8',
    stdio: 'pipe',
    timeout: 240_000,
  });
let packed;

beforeAll(() => {
  // Packing runs the script prepare even with --ignore-scripts, and would build dist/ anew under the other tests.
  const copy = join(folder, 'checkout');
  cpSync('.', copy, { recursive: true, filter: (path) => !/^(node_modules|\.git)$/.test(path) });
  const { scripts: _, ...manifest } = JSON.parse(readFileSync('package.json', 'utf8'));
  save('checkout/package.json', JSON.stringify(manifest));
  const output = run('npm', ['pack', '--json', '--silent', '--pack-destination', folder], copy);
  [packed] = JSON.parse(output.slice(output.indexOf('[')));
  save('package.json', '{ "private": true }');
  save('loop.puzzle', exampleText('castle-wall'));
  const install = ['install', '--no-audit', '--no-fund', '--prefer-offline', join(folder, packed.filename)];
  run('npm', install);
  if (RUNS > 1) run('npm', [...install, '--global', '--prefix', join(folder, 'global')]);
});

test('it holds only what users need', () => {
  const isNeeded = /^(package\.json|(README|CHANGELOG)\.md|LICENSE|(dist|docs|examples)\/.*)$/;
  expect(
    packed.files.map(({ path }) => path).filter((path) => !isNeeded.test(path) || /\.map$|(?<!\.d)\.ts$/.test(path)),
  ).toEqual([]);
});

describe.each(COMMAND_FOLDERS)('from %s', (place) => {
  const command = join(folder, place, 'mazewright');

  test('it checks, and generates on threads', () => {
    expect(run(command, ['check', 'loop.puzzle'])).toContain('exactly one solution');
    expect(
      run(command, ['generate', 'akari', '--size', '5x5', '--count', '4', '--jobs', '2']).match(/^type: akari/gm),
    ).toHaveLength(4);
  });

  test.each(['png', 'pdf', 'svg'])('it renders to %s', (extension) => {
    run(command, ['render', 'loop.puzzle', '-o', `loop.${extension}`]);
    expect(
      readFileSync(join(folder, `loop.${extension}`), 'latin1')
        .slice(1, 4)
        .toLowerCase(),
    ).toBe(extension);
  });

  test('it serves the studio', async () => {
    const { address, stop } = await serving(['studio'], realpathSync(command));
    const statuses = await Promise.all(
      ['', 'studio.js', 'solver.js'].map(async (name) => (await fetch(address + name)).status),
    ).finally(stop);
    expect(statuses).toEqual([200, 200, 200]);
  });

  test('it makes a contest, serves it, and keeps its solvers', async () => {
    const contest = join(folder, place.replace(/\W/g, '-'));
    run(command, ['contest', 'init', contest, 'loop.puzzle', '--seed', '1']);
    const server = await serving(['contest', 'serve', contest], realpathSync(command));
    try {
      const solver = visitor(server);
      const statuses = [await solver('/register', { name: 'solver', password: PASSWORD }), await solver('/start', {})];
      for (const path of ['/puzzles/1', '/puzzles.pdf', '/practice/1/board.svg', '/assets/contest.js'])
        statuses.push(await solver(path));
      expect(statuses.map(({ status }) => status)).toEqual(Array(6).fill(200));
    } finally {
      await server.stop();
    }
    expect(run(command, ['contest', 'standings', contest, '--format', 'csv'])).toContain('1,"solver",0,0,');
  });
});

test('without libsql, a contest says what it lacks, and the rest works', () => {
  const command = join(folder, COMMAND_FOLDERS.at(-1), 'mazewright');
  // Node would also find the local copy, which lies in a folder above.
  for (const place of ['global/lib/node_modules/mazewright', '.'])
    rmSync(join(folder, place, 'node_modules/libsql'), { recursive: true, force: true });
  expect(JSON.parse(readFileSync('package.json', 'utf8')).optionalDependencies).toHaveProperty('libsql');
  expect(run(command, ['check', 'loop.puzzle'])).toContain('exactly one solution');
  expect(() => run(command, ['contest', 'serve', 'node_modules--bin', '--port', '0'])).toThrow(
    'libsql, which is not installed',
  );
});

test('it is imported with its types, and bundled for a browser', () => {
  const entry = save(
    'use.mts',
    "import { check, parse } from 'mazewright';\nconst verdict: string = check(parse('https://puzz.link/p?mashu/3/3/i02')).verdict;\nconsole.log(verdict);\n",
  );
  run(process.execPath, [
    resolve('node_modules/@typescript/native/bin/tsc'),
    '--strict',
    '--skipDefaultLibCheck',
    '--module',
    'nodenext',
    entry,
  ]);
  expect(run(process.execPath, ['use.mjs'])).toBe('unique\n');
  buildSync({ entryPoints: [entry], bundle: true, platform: 'browser', outfile: join(folder, 'bundle.js') });
  expect(run(process.execPath, ['bundle.js'])).toBe('unique\n');
});
