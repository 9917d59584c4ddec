import type { Definition } from '../core/puzzle-type.ts';
import { loadOwnTypes } from '../host/own-rules.ts';
import { type GenerateSettings, type Made, makeOne } from './generate-report.ts';

/** A worker serves one run, so the settings never change. */
let loaded: Promise<Definition[]> | undefined;

export default async function makeAll({
  settings,
  tasks,
}: {
  settings: GenerateSettings;
  tasks: number[];
}): Promise<Made<string[]>[]> {
  loaded ??= loadOwnTypes(settings.paths?.rules ?? []);
  const types = await loaded;
  return tasks.map((seed) => makeOne(seed, types, settings)).map((made) => ({ ...made, pieces: [...made.pieces] }));
}
