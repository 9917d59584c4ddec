import { readFileSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { InputError, messageOf } from '../base/errors.ts';
import { modulesIn, RULES_FOLDER } from '../contest/folder.ts';
import type { Choice } from '../contest/server/restart.ts';
import { type ServeOptions, serve } from '../contest/server/serve.ts';
import { windowInWords } from '../contest/terms.ts';
import type { BudgetOptions } from '../workshop/budget.ts';
import { askOrganiser } from './contest-asking.ts';
import { loadMaterial } from './contest-folder.ts';
import { type FontFlags, fontCopier } from './contest-fonts.ts';
import { tell } from './contest-store.ts';
import { print } from './output.ts';
import type { ReadingFlags } from './reading.ts';

export interface ServeFlags
  extends ReadingFlags,
    FontFlags,
    Required<BudgetOptions>,
    Omit<ServeOptions, 'tell' | 'organiser'> {
  readonly acceptChanges?: boolean;
  readonly hold?: boolean;
  readonly publish?: boolean;
}

function chosenBy({ acceptChanges, hold, publish }: ServeFlags): Choice[] {
  const given: Record<Choice, boolean | undefined> = { 'accept-changes': acceptChanges, hold, publish };
  return (Object.keys(given) as Choice[]).filter((choice) => given[choice]);
}

/** The folder is the whole contest, so that a copy of it runs anywhere. */
function requireCopied(folder: string, rules: readonly string[]): void {
  const copies = modulesIn(folder).map((path) => readFileSync(join(folder, path), 'utf8'));
  const stray = rules.find((path) => !copies.includes(readFileSync(path, 'utf8')));
  if (stray)
    throw new InputError(`a contest uses the .mjs files in ${join(folder, RULES_FOLDER)}; copy ${stray} there`);
}

/** What to write on the blackboard, since 0.0.0.0 leads nowhere. */
function addressesForOthers(address: string): string[] {
  const { hostname, port } = new URL(address);
  const cards = ['0.0.0.0', '[::]'].includes(hostname) ? Object.values(networkInterfaces()).flat() : [];
  return cards.flatMap((card) =>
    card?.family === 'IPv4' && !card.internal ? `http://${card.address}:${port || 80}/` : [],
  );
}

export async function runServe(folder: string, flags: ServeFlags): Promise<void> {
  requireCopied(folder, flags.rules ?? []);
  if (flags.host.trim() === '') throw new InputError('--host should be an address, such as 0.0.0.0');
  const copyFonts = await fontCopier(flags);
  const material = await loadMaterial(folder, flags);
  if (!material) return tell('the contest is not served until every puzzle is sound');
  await copyFonts(folder);
  const { settings } = material;
  const organiser = { chosen: chosenBy(flags), ask: askOrganiser };
  const { address, secret, results, stop } = await serve(material, { ...flags, organiser, tell });
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.once(signal, () => {
      try {
        stop();
      } catch (error) {
        tell(messageOf(error));
      }
    });
  const isOver = results === 'public';
  const lines = [
    `The contest is at ${address} (Ctrl-C stops the server, but not the clocks)`,
    ...addressesForOthers(address).map((otherAddress) => `Other machines reach it at ${otherAddress}`),
    ...(isOver ? ['It is over, and its standings and solutions are public.'] : windowInWords(settings)),
    !isOver && settings.closes === undefined && "It has no closing time, so you end it on the organiser's page.",
    results === 'held' && 'Its results are held back until you end it yourself.',
    `The organiser's page is ${settings.proxy ? `${settings.proxy}/` : address}organiser`,
    secret && `Its secret, shown only this once: ${secret}`,
  ];
  await print(`${lines.filter(Boolean).join('\n')}\n`);
}
