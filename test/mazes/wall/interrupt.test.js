import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';

test('stops at Ctrl-C while a maze for -o is still being made, and leaves no file', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'mazewright-'));
  const slow = 'generate wall --size 3x400000 --algorithm wilson --seed 1 --timeout 600'.split(' ');
  const child = spawn(process.execPath, ['dist/mazewright.cjs', ...slow, '-o', join(folder, 'maze.puzzle')], {
    timeout: 60_000,
    killSignal: 'SIGKILL',
  });
  await setTimeout(1000);
  child.kill('SIGINT');
  const [, signal] = await once(child, 'exit');
  expect([signal, readdirSync(folder)]).toEqual(['SIGINT', []]);
  rmSync(folder, { recursive: true });
});
