// The blocks that each genre has in a pzprv3 file.
import * as blocks from './file-blocks.ts';
import * as cells from './file-cells.ts';
import { DIMMED_CLUES, EDGES, ENTRIES, HELPING_LINES, PENCIL_MARKS, SHADING, STEPS } from './file-marks.ts';
import type { FileForm } from './genre.ts';

const { clues } = blocks;
const MIXED = { isMixed: true };

export const SLITHER_FILE: FileForm = {
  newest: 1,
  flags: { f: 'f' },
  parts: (version) => [clues(cells.NUMBERS), ...(version > 0 ? [PENCIL_MARKS] : []), EDGES],
};

export const MASHU_FILE: FileForm = {
  flags: { f: 'f' },
  holdsMore: true,
  parts: () => [clues(cells.PEARL_NUMBERS), STEPS],
};

export const YAJILIN_FILE: FileForm = { flags: { o: 'o' }, parts: () => [clues(cells.ARROW_NUMBERS), SHADING, STEPS] };

export const LIGHTUP_FILE: FileForm = {
  name: 'lightup',
  filling: '*',
  parts: () => [clues(cells.WALL_NUMBERS, MIXED), DIMMED_CLUES],
};

export const NURIKABE_FILE: FileForm = { parts: () => [clues(cells.NUMBERS, MIXED)] };

export const FILLOMINO_FILE: FileForm = {
  flags: { t: 't' },
  parts: () => [clues(cells.NUMBERS), ENTRIES, blocks.GIVEN_WALLS],
};

export const COUNTRY_FILE: FileForm = {
  newest: 2,
  // Older players know only the first version, which has no room for walls or flags.
  versionFor: ({ walls }, flags) => (walls || flags ? 2 : 0),
  flags: { country_empty: 'e' },
  hasFlagsLine: (version) => version > 0,
  parts: () => [blocks.NUMBERED_ROOMS, STEPS, PENCIL_MARKS],
};

export const DOUBLEBACK_FILE: FileForm = { newest: 2, parts: () => [blocks.ROOMS_WITH_HOLES, STEPS, PENCIL_MARKS] };

export const CASTLE_FILE: FileForm = { parts: () => [clues(cells.CASTLE_NUMBERS), STEPS] };

export const OUTOFSIGHT_FILE: FileForm = {
  parts: () => [clues(cells.COLOURED_ARROWS), SHADING, HELPING_LINES],
};

export const INTERBD_FILE: FileForm = { parts: () => [clues(cells.COLOURED_NUMBERS, MIXED)] };
