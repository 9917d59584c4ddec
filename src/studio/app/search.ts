import type { Listed } from '../engine/opening.ts';
import type { Work } from './work.ts';

/** Case, accents and what stands between words do not count. */
const simplified = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

function matches(query: string, names: readonly (string | undefined)[]): boolean {
  const known = names.map((name = '') => simplified(name));
  return query.split(/\s+/).every((word) => known.some((name) => name.includes(simplified(word))));
}

const namesOf = ({ title, name, aliases }: Listed): string[] => [title, name, ...aliases];

export const typeMatches = (query: string, type: Listed): boolean => matches(query, [...namesOf(type), type.group]);

/** The one that Enter opens: a type of just that name, or else the first. */
export const bestOf = (query: string, found: readonly Listed[]): Listed | undefined =>
  found.find((type) => namesOf(type).map(simplified).includes(simplified(query))) ?? found[0];

export const workMatches = (query: string, { name, text }: Work): boolean =>
  matches(query, [name, ...(text.match(/(?<=^(?:title|type|author):).*/gim) ?? [])]);
