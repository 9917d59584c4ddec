import { listed } from '../base/words.ts';
import { BOOKLETS, refreshBooklets } from '../contest/booklets.ts';
import type { BudgetOptions } from '../workshop/budget.ts';
import { loadMaterial, tell } from './contest-folder.ts';
import { print } from './output.ts';

export async function runBooklets(folder: string, budget: Required<BudgetOptions>): Promise<void> {
  const material = await loadMaterial(folder, budget);
  if (!material) return tell('nothing is written');
  await refreshBooklets(material, (message) => tell(`warning: ${message}`));
  await print(`${listed(BOOKLETS.map((part) => `${part}.pdf`))} in ${folder} are up to date.\n`);
}
