// All drafts with their progress, as one file.
import { InputError } from '../../base/errors.ts';
import { isProgress, type StoredProgress } from './store.ts';
import { addWork, allWork, type Work } from './work.ts';

const FORMAT = 'mazewright-drafts';
const VERSION = 1;

export function formatBackup(): string {
  const drafts = allWork().map(({ id: _, ...work }) => JSON.stringify(work));
  return `{"format":"${FORMAT}","version":${VERSION},"drafts":[\n${drafts.join(',\n')}\n]}\n`;
}

/** True of one that is cut short or damaged too, which is then refused as what it is. */
export const isBackup = (text: string): boolean => new RegExp(`"format"\\s*:\\s*"${FORMAT}"`).test(text);

const refusal = (why: string): InputError => new InputError(`${why}, so nothing was imported`);

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const isGoal = ([goal, progress]: [string, unknown]): boolean =>
  /^\d+$/.test(goal) &&
  isRecord(progress) &&
  'present' in progress &&
  isProgress(progress as unknown as StoredProgress);

const isOptional = (value: unknown, kind: 'string' | 'boolean'): boolean =>
  value === undefined || typeof value === kind;

const FIELDS: Record<keyof Work, (value: unknown) => boolean> = {
  text: (value) => typeof value === 'string',
  name: (value) => isOptional(value, 'string'),
  changed: (value) => typeof value === 'number',
  opensIn: (value) => value === 'play' || value === 'edit',
  isUnedited: (value) => isOptional(value, 'boolean'),
  hidesSolution: (value) => isOptional(value, 'boolean'),
  onDisk: (value) => isOptional(value, 'string'),
  progress: (value) => isRecord(value) && Object.entries(value).every(isGoal),
};

function readWork(draft: unknown, index: number): Work {
  const fields = Object.entries(FIELDS).map(([name, isValid]) => {
    const value = isRecord(draft) ? draft[name] : undefined;
    if (!isValid(value)) throw refusal(`the "${name}" of draft ${index + 1} is missing or damaged`);
    return [name, value];
  });
  return Object.fromEntries(fields);
}

export function parseBackup(text: string): Work[] {
  let backup: Record<string, unknown>;
  try {
    backup = JSON.parse(text.trim());
  } catch {
    throw refusal('this file of drafts is cut short or damaged');
  }
  const { version, drafts } = backup;
  if (typeof version === 'number' && version > VERSION)
    throw refusal('these drafts are from a later release of Mazewright');
  if (version !== VERSION) throw refusal('the "version" of this file of drafts is missing or damaged');
  if (!Array.isArray(drafts)) throw refusal('the list of "drafts" in this file is missing or damaged');
  return drafts.map(readWork);
}

/** Whether each of its positions is one that the kept work has, or has been through. */
function isWithin({ progress }: Work, kept: Work): boolean {
  return Object.entries(progress).every(([goal, marks]) => {
    const own = kept.progress[goal];
    const positions = own ? [...own.past, own.present, ...own.future] : [];
    return positions.some((position) => JSON.stringify(position) === JSON.stringify(marks.present));
  });
}

/** Adds what is not here yet, and changes no text or mark that is. */
export function restore(works: readonly Work[]): { added: number; known: number } {
  const kept: Work[] = allWork();
  let added = 0;
  for (const work of works) {
    const twins = kept.filter(({ text, name }) => text === work.text && name === work.name);
    if (twins.some((twin) => isWithin(work, twin))) continue;
    added++;
    // A link leads to just one draft, and that stays the one that was here.
    const fresh = twins.length > 0 ? { ...work, isUnedited: undefined } : work;
    addWork(fresh);
    kept.push(fresh);
  }
  return { added, known: works.length - added };
}
