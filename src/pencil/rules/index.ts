// Every named rule. The catalogue, the library and a setter's module all get them from here.
export { borderCounts, equalAreas } from './areas/equal-areas.ts';
export { freeAreas } from './areas/free-areas.ts';
export { galaxies } from './areas/galaxies.ts';
export { bendCircles, endArrows, lShapes } from './areas/l-shapes.ts';
export { numberPairs } from './areas/number-pairs.ts';
export { rectangles } from './areas/rectangles.ts';
export { twinParts } from './areas/twin-parts.ts';
export { bridgeCounts, bridges, islandsJoined } from './lines/bridges.ts';
export { firefliesJoined, fireflyBeams } from './lines/fireflies.ts';
export { crossingLoop, freeLines } from './lines/free-lines.ts';
export { numberedPaths } from './lines/numbered-paths.ts';
export { balancedArms, straightLengths } from './loop/arms.ts';
export { arrowCounts, castleClues } from './loop/arrows.ts';
export { fullLoop, loopOrElse, shadedOutside, singleLoop } from './loop/loops.ts';
export { moonsAndSunsInTurn, moonsOrSuns } from './loop/moons.ts';
export { pearls } from './loop/pearls.ts';
export { bordersWatched, regionCounts, regionCrossings } from './loop/regions.ts';
export { liarSideCounts, sideCounts } from './loop/side-counts.ts';
export { shadedPerLine, tentsPerLine } from './margin-counts.ts';
export { boxes } from './numbers/boxes.ts';
export { killerCages } from './numbers/cages.ts';
export { germanWhispers, palindromes, renban, sumArrows, thermometers } from './numbers/clue-lines.ts';
export { digits } from './numbers/digits.ts';
export { nonconsecutive, sizedGroups, sizeLimit } from './numbers/groups.ts';
export { heightsSeen } from './numbers/heights.ts';
export { latinSquare, parks } from './numbers/latin-square.ts';
export { firstSeen, lettersPerLine } from './numbers/letters.ts';
export { differentAcrossBorders, noNumberedPools, numbersConnected, numbersCountThemselves } from './numbers/nanro.ts';
export { antiKing, antiKnight, diagonals, disjointGroups } from './numbers/no-repeats.ts';
export { kropki, xv } from './numbers/pair-clues.ts';
export { equalsSpaced, regionsNumbered } from './numbers/ripple.ts';
export { differentInRuns, runSums } from './numbers/run-sums.ts';
export { adjacentBulbs, lighting, struckSides } from './objects/light.ts';
export { noSlantRing, slantCounts } from './objects/slants.ts';
export { starsApart, starsPerLine, starsPerRegion } from './objects/stars.ts';
export { tentsApart, tentsAtTrees } from './objects/tents.ts';
export { adjacentTriangles, whiteRectangles } from './objects/triangles.ts';
export { bordersContrast, noDoubleCrossing, noShadedCrossing } from './regions/borders.ts';
export { neighbourCountsDiffer, shadedCounts, shadedPerRegion } from './regions/counts.ts';
export { islandPerRegion } from './regions/islands.ts';
export { symmetricRegions } from './regions/symmetry.ts';
export { tetrominoPerRegion, unlikeTetrominoes } from './regions/tetrominoes.ts';
export { cellsSeen } from './shading/cells-seen.ts';
export { blackOrWhite } from './shading/circles.ts';
export { cornerCounts } from './shading/corner-counts.ts';
export { countries } from './shading/countries.ts';
export { deadEnds } from './shading/dead-ends.ts';
export { dominoes } from './shading/dominoes.ts';
export { oneShadedAtDots } from './shading/dots.ts';
export { noEvenSpacing } from './shading/even-spacing.ts';
export { colourGroupSizes, groupSums } from './shading/group-counts.ts';
export { noUnshadedRectangles, shadedRectangles } from './shading/group-shapes.ts';
export { circledGroups, islands } from './shading/islands.ts';
export { mazeWay } from './shading/maze.ts';
export { shadedReachEdge } from './shading/reach-edge.ts';
export { noUnshadedRepeats } from './shading/repeats.ts';
export { shadedRuns } from './shading/runs.ts';
export { runsAround } from './shading/runs-around.ts';
export {
  noPools,
  noShadedRun,
  noUnshadedPools,
  noUnshadedRun,
  shadedApart,
  shadedConnected,
  unshadedConnected,
} from './shading/shading.ts';
export { shipParts } from './shading/ship-parts.ts';
export { fleet } from './shading/ships.ts';
export { coloursOutOfSight } from './shading/sight.ts';
export { oneSnake, snakeCircles } from './shading/snake.ts';
export { wholeTiles } from './shading/tiles.ts';
export { cipher } from './twists/cipher.ts';
export { holes } from './twists/holes.ts';
export { liars } from './twists/liars.ts';
export { linesFillBoard } from './twists/lines-fill-board.ts';
export { offByOne } from './twists/off-by-one.ts';
export { noAreaPools, noEqualPools, noUnvisitedPools, noVisitedPools } from './twists/pools.ts';
export { severalLoops } from './twists/several-loops.ts';
export { sharedClues } from './twists/shared-clues.ts';
export { symbolsUnshaded } from './twists/symbols-unshaded.ts';
