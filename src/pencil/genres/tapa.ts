import { clues } from '../../formats/puzzlink/codecs/file-blocks.ts';
import { HELPING_LINES } from '../../formats/puzzlink/codecs/file-marks.ts';
import { TAPA_RUNS, tapaGrid } from '../../formats/puzzlink/codecs/tapa.ts';
import { definePencilPuzzle } from '../define.ts';
import { runsAround } from '../rules/shading/runs-around.ts';
import { noPools, shadedConnected } from '../rules/shading/shading.ts';

export const tapa = definePencilPuzzle({
  name: 'tapa',
  credit: 'Invented by Serkan Yürekli.',
  rules: [runsAround(), shadedConnected(), noPools()],
  genre: {
    names: ['tapa'],
    body: tapaGrid(),
    file: { parts: () => [clues(TAPA_RUNS, { isMixed: true }), HELPING_LINES] },
  },
  penpaTag: 'tapa',
});
