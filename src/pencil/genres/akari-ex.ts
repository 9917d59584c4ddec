import { definePencilPuzzle } from '../define.ts';
import { bulbsPerRow } from '../keys/answer-keys.ts';
import { adjacentBulbs, lighting, struckSides } from '../rules/objects/light.ts';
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
