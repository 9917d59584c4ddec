import type { GridKey } from '../../core/keys.ts';
import { defineToken, nameToken, symbolToken, type Token } from '../../core/token.ts';
import { HOLE } from '../core/board.ts';

const anyName = nameToken('a name', 'cells with one name that are connected make a region');
const regionName = defineToken({
  ...anyName,
  read: (text) => (/^[#■＃]$/.test(text) ? undefined : anyName.read(text)),
});
const hole = { ...symbolToken(HOLE, 'a hole, which belongs to no region'), solid: true, called: 'black cells' };

/** The `regions:` block, for a rule's keys. */
export function regionsKey({ holes = false }: { holes?: boolean | Token<true> } = {}): GridKey {
  const tokens = holes ? [holes === true ? hole : holes, regionName] : [regionName];
  return { layout: 'grid', means: 'the region of each cell', tokens, required: true, full: true };
}
