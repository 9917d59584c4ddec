// Contests' folders and booklets, each made once for all the tests of a worker. They depend only on their sources.
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { globSync } from 'tinyglobby';
import { expect } from 'vitest';
import { mazewright } from '../support/command.js';

const SOURCES = ['*.txt', '**/*.puzzle', 'rules/*'];
const BOOKLETS = ['*.pdf', '.mazewright-booklets', '.mazewright-files'];

const folders = new Map();
const booklets = new Map();

/** As pairs of a path and its bytes. */
export const filesIn = (folder, patterns = ['**']) =>
  globSync(patterns, { cwd: folder, dot: true })
    .sort()
    .map((path) => [path, readFileSync(join(folder, path))]);

export function writeFiles(folder, files) {
  for (const [path, bytes] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
}

/** A text that changes with all that the organiser has put in a folder. */
export const sourcesOf = (folder) => filesIn(folder, SOURCES).flat().join('\0');

function inScratch(work) {
  const folder = mkdtempSync(join(tmpdir(), 'mazewright test '));
  try {
    return work(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The files that `contest init` makes of these puzzles. */
export function initialised(puzzles, flags) {
  const order = JSON.stringify([puzzles, flags]);
  if (folders.has(order)) return folders.get(order);
  return inScratch((root) => {
    const [folder, input] = [join(root, 'contest'), join(root, 'own.puzzle')];
    writeFileSync(input, puzzles.join('\n---\n'));
    const { status, stderr } = mazewright(['contest', 'init', folder, input, '--seed', '1', ...flags]);
    expect(status, stderr).toBe(0);
    booklets.set(sourcesOf(folder), filesIn(folder, BOOKLETS));
    return folders.set(order, filesIn(folder)).get(order);
  });
}

/** A new process takes several times as long to draw them. If they do not suit the server, it still draws its own. */
export function drawBooklets(folder) {
  const sources = sourcesOf(folder);
  // In a copy, since the command's thread would keep the database open.
  if (!booklets.has(sources))
    inScratch((copy) => {
      cpSync(folder, copy, { recursive: true });
      const { status } = mazewright(['contest', 'booklets', copy]);
      booklets.set(sources, status === 0 ? filesIn(copy, BOOKLETS) : []);
    });
  writeFiles(folder, booklets.get(sources));
}
