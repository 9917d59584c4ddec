// Reads a contest's folder, and words what is wrong with it.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../base/errors.ts';
import { BOOKLET_FILE, modulesIn, PRACTICE_FOLDER, puzzlesIn, SETTINGS_FILE } from '../contest/folder.ts';
import { inOrder, type Material } from '../contest/material.ts';
import { readSettings, type Settings } from '../contest/settings.ts';
import { readBytes } from '../host/files.ts';
import type { BudgetOptions } from '../workshop/budget.ts';
import { isSameBoard } from '../workshop/same-board.ts';
import { bookletSettingsIn, loadSettings } from './booklet-settings.ts';
import { requireContest } from './contest-store.ts';
import { gatherSound } from './gather.ts';
import { openReader } from './open-reader.ts';
import { located } from './reading.ts';

async function settingsIn(folder: string): Promise<Settings> {
  const path = join(folder, SETTINGS_FILE);
  try {
    return readSettings(await readBytes(path));
  } catch (error) {
    throw error instanceof InputError ? new InputError(located(path, error.message, error)) : error;
  }
}

/** Undefined if a puzzle is not sound, which has then been said. */
export async function loadMaterial(folder: string, budget: Required<BudgetOptions>): Promise<Material | undefined> {
  requireContest(folder);
  const settings = await settingsIn(folder);
  const rules = modulesIn(folder).map((path) => join(folder, path));
  // A contest that has begun must serve on with its files as they are. Mistyped keys are refused by `init`.
  const reader = await openReader({ ...budget, rules, trustsNotes: true });
  const { pieces } = await gatherSound([folder], reader, budget, false);
  const practicePaths = puzzlesIn(folder, PRACTICE_FOLDER).map((path) => join(folder, path));
  const { pieces: practice } = await gatherSound(practicePaths, reader, budget, false);
  const bookletPath = join(folder, BOOKLET_FILE);
  const bookletSettings = existsSync(bookletPath) ? await bookletSettingsIn(bookletPath) : {};
  const booklet = await loadSettings(bookletSettings, reader, budget, false);
  if (!pieces || !practice || !booklet) return undefined;
  const twin = practice.find((practicePiece) =>
    pieces.some(({ puzzle }) => puzzle.type === practicePiece.puzzle.type && isSameBoard(puzzle, practicePiece.puzzle)),
  );
  if (twin) throw new InputError(`the practice puzzle ${twin.stem} is also in the contest; remove one of the two`);
  const types = reader.registry.own;
  return { folder, settings, pieces: inOrder(pieces), practice, types, booklet };
}
