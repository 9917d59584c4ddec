import type { PuzzleType } from '../families/puzzle-type.ts';
import { epr } from './assembly/epr.ts';
import { foursquare } from './assembly/foursquare.ts';
import { jigsaw } from './assembly/jigsaw.ts';
import { phase } from './assembly/phase.ts';
import { someAssembly } from './assembly/some-assembly.ts';
import { fractal } from './fractal/fractal.ts';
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
import { alice } from './walk/alice.ts';
import { arrow } from './walk/arrow.ts';
import { commonGround } from './walk/common-ground.ts';
import { cumulative } from './walk/cumulative.ts';
import { directional123 } from './walk/directional-123.ts';
import { directionalLag } from './walk/directional-lag.ts';
import { equation } from './walk/equation.ts';
import { fortyFive } from './walk/forty-five.ts';
import { inconstantKnight } from './walk/inconstant-knight.ts';
import { lar } from './walk/lar.ts';
import { numberJump } from './walk/number-jump.ts';
import { octahedron } from './walk/octahedron.ts';
import { oneTwoThree } from './walk/one-two-three.ts';
import { oneWayTurn } from './walk/one-way-turn.ts';
import { rollingCube } from './walk/rolling-cube.ts';
import { tetrahedron } from './walk/tetrahedron.ts';
import { twoTurn } from './walk/two-turn.ts';
import { wall } from './wall/wall.ts';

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
  cumulative,
  fortyFive,
  lar,
  oneWayTurn,
  commonGround,
  inconstantKnight,
  equation,
  tetrahedron,
  octahedron,
  directionalLag,
  directional123,
  oneTwoThree,
  twoTurn,
  numberJump,
  alice,
  arrow,
  rollingCube,
  jigsaw,
  foursquare,
  epr,
  phase,
  someAssembly,
  fractal,
  wall,
];
