import type { Item } from '../host/inputs.ts';
import { type CheckSettings, checkItem } from './check-report.ts';
import type { Report } from './output.ts';
import { Reader } from './reading.ts';

/** A worker serves one run, so the settings never change. */
let opened: Promise<Reader> | undefined;

export default async function checkItems({
  settings,
  tasks,
}: {
  settings: CheckSettings;
  tasks: Item[];
}): Promise<Report[]> {
  opened ??= Reader.open(settings);
  const reader = await opened;
  return tasks.map((item) => checkItem(item, reader, settings));
}
