// All that a type is written in. The library exports it, and a setter's own module receives it.
export { DIRECTIONS, DOWN, LEFT, opposite, RIGHT, UP } from '../base/grid.ts';
export { choice, wholeNumber, yesOrNo } from '../core/keys.ts';
export { defineToken, numberToken, symbolToken } from '../core/token.ts';
export { checkConnected, checkCount } from './core/answer.ts';
export { defineRule, variant } from './core/rule.ts';
export { bulbsPerRow, countryPerRow, lettersOnLoop, markedLines, nineAroundLetters } from './keys/answer-keys.ts';
export { arrowCounts, castleClues } from './rules/loop/arrows.ts';
export { fullLoop, loopOrElse, shadedOutside, singleLoop } from './rules/loop/loops.ts';
export { pearls } from './rules/loop/pearls.ts';
export { bordersWatched, regionCounts, regionCrossings, regionsKey } from './rules/loop/regions.ts';
export { liarSideCounts, sideCounts } from './rules/loop/side-counts.ts';
export { nonconsecutive, sizedGroups, sizeLimit } from './rules/numbers/groups.ts';
export { adjacentBulbs, lighting, struckSides } from './rules/objects/light.ts';
export { countries } from './rules/shading/countries.ts';
export { circledGroups, islands } from './rules/shading/islands.ts';
export { noPools, noShadedRun, shadedApart, shadedConnected, unshadedConnected } from './rules/shading/shading.ts';
export { coloursOutOfSight } from './rules/shading/sight.ts';
