// All that a type is written in. The library exports it, and a setter's own module receives it.
export { DIRECTIONS, DOWN, LEFT, opposite, RIGHT, UP } from '../base/grid.ts';
export { checkConnected, checkCount } from './answer.ts';
export { bulbsPerRow, countryPerRow, lettersOnLoop, markedLines, nineAroundLetters } from './answer-keys.ts';
export { arrowCounts, castleClues } from './arrows.ts';
export { countries } from './countries.ts';
export { nonconsecutive, sizedGroups, sizeLimit } from './groups.ts';
export { circledGroups, islands } from './islands.ts';
export { choice, wholeNumber, yesOrNo } from './keys.ts';
export { adjacentBulbs, lighting, struckSides } from './light.ts';
export { fullLoop, loopOrElse, shadedOutside, singleLoop } from './loops.ts';
export { pearls } from './pearls.ts';
export { bordersWatched, regionCounts, regionCrossings, regionsKey } from './regions.ts';
export { defineRule, variant } from './rule.ts';
export { noPools, noShadedRun, shadedApart, shadedConnected, unshadedConnected } from './shading.ts';
export { liarSideCounts, sideCounts } from './side-counts.ts';
export { coloursOutOfSight } from './sight.ts';
export { defineToken, numberToken, symbolToken } from './token.ts';
