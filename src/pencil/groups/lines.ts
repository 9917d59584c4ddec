// Genres whose answer is a loop or other lines.

export { balanceLoop } from '../genres/balance-loop.ts';
export { castleWall } from '../genres/castle-wall.ts';
export { castleWallMasyu } from '../genres/castle-wall-masyu.ts';
export { countryRoad } from '../genres/country-road.ts';
export { doubleBack } from '../genres/double-back.ts';
export { doubleBackCountryRoad } from '../genres/double-back-country-road.ts';
export { firefly } from '../genres/firefly.ts';
export { geradeweg } from '../genres/geradeweg.ts';
export { hashi } from '../genres/hashi.ts';
export { liarSlitherlink } from '../genres/liar-slitherlink.ts';
export { masyu } from '../genres/masyu.ts';
export { moonOrSun } from '../genres/moon-or-sun.ts';
export { numberlink } from '../genres/numberlink.ts';
export { regionalYajilin } from '../genres/regional-yajilin.ts';
export { simpleLoop } from '../genres/simple-loop.ts';
export { slitherlink } from '../genres/slitherlink.ts';
export { yajilin } from '../genres/yajilin.ts';
export { yajilinAkari } from '../genres/yajilin-akari.ts';
