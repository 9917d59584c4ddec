import type { PuzzleType } from '../core/puzzle-type.ts';
import { epr } from '../mazes/assembly/types/epr.ts';
import { foursquare } from '../mazes/assembly/types/foursquare.ts';
import { jigsaw } from '../mazes/assembly/types/jigsaw.ts';
import { phase } from '../mazes/assembly/types/phase.ts';
import { someAssembly } from '../mazes/assembly/types/some-assembly.ts';
import { fractal } from '../mazes/fractal/type.ts';
import { alice } from '../mazes/walk/types/alice.ts';
import { arrow } from '../mazes/walk/types/arrow.ts';
import { commonGround } from '../mazes/walk/types/common-ground.ts';
import { cumulative } from '../mazes/walk/types/cumulative.ts';
import { directional123 } from '../mazes/walk/types/directional-123.ts';
import { directionalLag } from '../mazes/walk/types/directional-lag.ts';
import { equation } from '../mazes/walk/types/equation.ts';
import { fortyFive } from '../mazes/walk/types/forty-five.ts';
import { inconstantKnight } from '../mazes/walk/types/inconstant-knight.ts';
import { lar } from '../mazes/walk/types/lar.ts';
import { numberJump } from '../mazes/walk/types/number-jump.ts';
import { octahedron } from '../mazes/walk/types/octahedron.ts';
import { oneTwoThree } from '../mazes/walk/types/one-two-three.ts';
import { oneWayTurn } from '../mazes/walk/types/one-way-turn.ts';
import { rollingCube } from '../mazes/walk/types/rolling-cube.ts';
import { tetrahedron } from '../mazes/walk/types/tetrahedron.ts';
import { twoTurn } from '../mazes/walk/types/two-turn.ts';
import { wall } from '../mazes/wall/type.ts';
import { akari } from '../pencil/genres/akari.ts';
import { akariEx } from '../pencil/genres/akari-ex.ts';
import { castleWall } from '../pencil/genres/castle-wall.ts';
import { castleWallMasyu } from '../pencil/genres/castle-wall-masyu.ts';
import { countryRoad } from '../pencil/genres/country-road.ts';
import { doubleBack } from '../pencil/genres/double-back.ts';
import { doubleBackCountryRoad } from '../pencil/genres/double-back-country-road.ts';
import { fillomino } from '../pencil/genres/fillomino.ts';
import { hashi } from '../pencil/genres/hashi.ts';
import { internationalBorders } from '../pencil/genres/international-borders.ts';
import { liarSlitherlink } from '../pencil/genres/liar-slitherlink.ts';
import { lineNurikabe } from '../pencil/genres/line-nurikabe.ts';
import { masyu } from '../pencil/genres/masyu.ts';
import { nonconsecutiveFillomino } from '../pencil/genres/nonconsecutive-fillomino.ts';
import { nurikabe } from '../pencil/genres/nurikabe.ts';
import { nurikabeFillomino } from '../pencil/genres/nurikabe-fillomino.ts';
import { outOfSight } from '../pencil/genres/out-of-sight.ts';
import { shikaku } from '../pencil/genres/shikaku.ts';
import { skyscrapers } from '../pencil/genres/skyscrapers.ts';
import { slitherlink } from '../pencil/genres/slitherlink.ts';
import { starBattle } from '../pencil/genres/star-battle.ts';
import { yajilin } from '../pencil/genres/yajilin.ts';
import { yajilinAkari } from '../pencil/genres/yajilin-akari.ts';

export const BUILT_IN_TYPES: readonly PuzzleType[] = [
  slitherlink,
  masyu,
  yajilin,
  akari,
  nurikabe,
  fillomino,
  countryRoad,
  castleWall,
  skyscrapers,
  starBattle,
  shikaku,
  hashi,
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
