import { clues } from '../../formats/puzzlink/codecs/file-blocks.ts';
import { NUMBERS } from '../../formats/puzzlink/codecs/file-cells.ts';
import { BRIDGES } from '../../formats/puzzlink/codecs/file-marks.ts';
import { numberGrid } from '../../formats/puzzlink/codecs/numbers.ts';
import { definePencilPuzzle } from '../define.ts';
import { bridgeCounts, bridges, islandsJoined } from '../rules/lines/bridges.ts';

export const hashi = definePencilPuzzle({
  name: 'hashi',
  aliases: ['hashiwokakero', 'hashikake', 'bridges'],
  rules: [bridges(), bridgeCounts(), islandsJoined()],
  size: '9x9',
  genre: {
    names: ['hashi', 'hashikake', 'bridges'],
    body: numberGrid(),
    file: { name: 'hashikake', parts: () => [clues(NUMBERS), BRIDGES] },
  },
  penpaTag: 'hashiwokakero (hashi/bridges)',
});
