import { InputError } from '../base/errors.ts';
import { listed, nearest, plain, quote } from '../base/words.ts';
import { loadOwnTypes } from '../host/own-rules.ts';
import { registryOf } from '../workshop/built-in.ts';
import { type CatalogueEntry, catalogueEntries } from '../workshop/catalogue.ts';
import { currentDisplay, print, wrapped } from './output.ts';
import type { TypesFlags } from './types.ts';

const HEADINGS: Readonly<Record<string, string>> = { pencil: 'For pencil puzzles', walk: 'For walk mazes' };
const MOST_TYPES = 6;

function describe(entry: CatalogueEntry): string {
  const display = currentDisplay();
  const { usage, example, name, says, clues, keys, needs, techniques, types } = entry;
  const more = types.length > MOST_TYPES ? [`${types.length - MOST_TYPES} more`] : [];
  const lines = [
    ['', example === name ? says : `As "${example}": ${says}`],
    ...entry.arguments.map(({ name, means, looks }) => [`${name}: `, looks === name ? means : `${means} (${looks})`]),
    ...clues.map(({ looks, means, blocks }) => [
      'Clue: ',
      `${looks}, in ${listed(
        blocks.map((block) => `${block}:`),
        'or',
      )} (${means})`,
    ]),
    ['Keys: ', listed(keys.map((key) => `${key}:`))],
    ['Needs: ', listed(needs)],
    ['Techniques: ', listed(techniques)],
    ['In: ', listed([...types.slice(0, MOST_TYPES), ...more])],
  ];
  const body = lines.filter(([, text]) => text !== '').map(([label, text]) => wrapped(`    ${label}`, text, display));
  return [`  ${usage}`, ...body].join('\n');
}

const searchable = (text: string): string =>
  plain(text)
    .toLowerCase()
    .replace(/[\s_-]+/g, ' ');

/** The rule of that name, and then those that mention the word. */
function matching(entries: readonly CatalogueEntry[], word: string): CatalogueEntry[] {
  const wanted = searchable(word).trim();
  const mentions = ({ usage, says, clues, techniques, types }: CatalogueEntry): boolean =>
    searchable([usage, says, ...clues.map(({ means }) => means), ...techniques, ...types].join('\n')).includes(wanted);
  const named = entries.filter(({ name }) => searchable(name) === wanted);
  return [...new Set([...named, ...entries.filter(mentions)])];
}

export async function runRules(word: string | undefined, { rules = [], json }: TypesFlags): Promise<void> {
  const all = catalogueEntries(registryOf(await loadOwnTypes(rules)));
  const entries = word === undefined ? all : matching(all, word);
  if (json) return print(`${JSON.stringify(entries)}\n`);
  if (entries.length === 0) {
    const names = all.map(({ name }) => name);
    throw new InputError(
      `no rule mentions ${quote(word ?? '')}; the nearest name is ${nearest(word ?? '', names).word}`,
    );
  }
  const sections = Object.entries(HEADINGS).flatMap(([family, heading]) => {
    const members = entries.filter((entry) => entry.family === family);
    return members.length > 0 ? [heading, ...members.map(describe)] : [];
  });
  return print(`${sections.join('\n\n')}\n`);
}
