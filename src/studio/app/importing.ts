// Makes drafts of what has been opened, pasted or dropped.
import { plural } from '../../base/words.ts';
import { isBackup, parseBackup, restore } from './backup.ts';
import { textOfFile } from './file-text.ts';
import { hasUnstoredWork, NOT_STORED } from './store.ts';
import { draftFor } from './work.ts';
import { type Engines, sentenceOf } from './worker-client.ts';

export type Source = string | File;

export interface Imported {
  /** Where to go, if anything has come in. */
  readonly opened?: { readonly page: string; readonly id: string };
  readonly notes: readonly string[];
  readonly failures: readonly string[];
}

function restored(backup: string): string {
  const { added, known } = restore(parseBackup(backup));
  const were = (count: number): string => (count === 1 ? 'was' : 'were');
  const rest = known > 0 ? `, and ${known} ${were(known)} here already` : '';
  return `${plural(added, 'draft')} ${were(added)} imported${rest}.${hasUnstoredWork() ? ` ${NOT_STORED}` : ''}`;
}

/** Nothing that is here is replaced. `type` is that of a link that does not say its own. */
export async function importAll({ board }: Engines, sources: readonly Source[], type?: string): Promise<Imported> {
  const drafts = new Map<string, Imported['opened']>();
  const notes: string[] = [];
  const failures: string[] = [];
  let hasRestored = false;
  for (const source of sources) {
    const name = typeof source === 'string' ? undefined : source.name;
    try {
      const input = typeof source === 'string' ? source : await textOfFile(source);
      if (isBackup(input)) {
        notes.push(restored(input));
        hasRestored = true;
        continue;
      }
      const { texts, areToSolve, warnings } = await board.call('open', [input, type]);
      for (const [index, text] of texts.entries()) {
        const page = areToSolve[index] ? 'play' : 'edit';
        // The name of a file of links would part a link from the marks made on it.
        const id = draftFor(text, page, areToSolve[index] ? undefined : name);
        drafts.set(id, { page, id });
      }
      notes.push(...warnings.map((warning) => `Note: ${warning}.`));
    } catch (error) {
      failures.push(`${name ? `${name}: ` : ''}${sentenceOf(error)}`);
    }
  }
  if (drafts.size > 1) notes.unshift(`${drafts.size} puzzles are now among your drafts.`);
  return { opened: hasRestored ? { page: 'gallery', id: '' } : [...drafts.values()][0], notes, failures };
}
