import type { PuzzleType } from '../families/puzzle-type.ts';
import { ASSEMBLY_MAZES } from './assembly/all.ts';
import { akari } from './pencil/akari.ts';
import { akariEx } from './pencil/akari-ex.ts';
import { castleWall } from './pencil/castle-wall.ts';
import { castleWallMasyu } from './pencil/castle-wall-masyu.ts';
import { countryRoad } from './pencil/country-road.ts';
import { doubleBack } from './pencil/double-back.ts';
import { doubleBackCountryRoad } from './pencil/double-back-country-road.ts';
import { fillomino } from './pencil/fillomino.ts';
import { internationalBorders } from './pencil/international-borders.ts';
import { liarSlitherlink } from './pencil/liar-slitherlink.ts';
import { lineNurikabe } from './pencil/line-nurikabe.ts';
import { masyu } from './pencil/masyu.ts';
import { nonconsecutiveFillomino } from './pencil/nonconsecutive-fillomino.ts';
import { nurikabe } from './pencil/nurikabe.ts';
import { nurikabeFillomino } from './pencil/nurikabe-fillomino.ts';
import { outOfSight } from './pencil/out-of-sight.ts';
import { slitherlink } from './pencil/slitherlink.ts';
import { yajilin } from './pencil/yajilin.ts';
import { yajilinAkari } from './pencil/yajilin-akari.ts';

export const BUILT_IN_TYPES: readonly PuzzleType[] = [
  slitherlink,
  masyu,
  yajilin,
  akari,
  nurikabe,
  fillomino,
  countryRoad,
  castleWall,
  outOfSight,
  internationalBorders,
  doubleBack,
  akariEx,
  lineNurikabe,
  liarSlitherlink,
  nonconsecutiveFillomino,
  castleWallMasyu,
  yajilinAkari,
  nurikabeFillomino,
  doubleBackCountryRoad,
  ...ASSEMBLY_MAZES,
];
