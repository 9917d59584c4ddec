import { listed } from '../base/words.ts';
import { BOOKLETS, refreshBooklets } from '../contest/booklets.ts';
import { editionOf } from '../contest/edition.ts';
import type { BudgetOptions } from '../workshop/budget.ts';
import { loadMaterial } from './contest-folder.ts';
import { storeIn, tell } from './contest-store.ts';
import { print } from './output.ts';

export async function runBooklets(folder: string, budget: Required<BudgetOptions>): Promise<void> {
  const given = await loadMaterial(folder, budget);
  if (!given) return tell('nothing is written');
  const warn = (message: string): void => tell(`warning: ${message}`);
  // A contest that has been served keeps its keys and its numbers.
  const store = storeIn(folder);
  await refreshBooklets(store ? editionOf(given, store, warn).material : given, warn);
  await print(`${listed(BOOKLETS.map((part) => `${part}.pdf`))} in ${folder} are up to date.\n`);
}
