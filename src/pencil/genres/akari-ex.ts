import { definePencilPuzzle } from '../define.ts';
import { adjacentBulbs, bulbsPerRow, lighting, struckSides } from '../vocabulary.ts';
import { akari } from './akari.ts';

export const akariEx = definePencilPuzzle({
  name: 'akari-ex',
  title: 'Akari EX',
  aliases: ['light up ex'],
  credit: "From Palmer Mebane's Puzzle Zoo.",
  rules: [lighting({ mirrors: true }), adjacentBulbs(), struckSides()],
  key: bulbsPerRow(),
  variantOf: [akari],
});
