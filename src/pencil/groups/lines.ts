// Genres whose answer is a loop or other lines.
export { castleWall } from '../genres/castle-wall.ts';
export { castleWallMasyu } from '../genres/castle-wall-masyu.ts';
export { countryRoad } from '../genres/country-road.ts';
export { doubleBack } from '../genres/double-back.ts';
export { doubleBackCountryRoad } from '../genres/double-back-country-road.ts';
export { hashi } from '../genres/hashi.ts';
export { liarSlitherlink } from '../genres/liar-slitherlink.ts';
export { masyu } from '../genres/masyu.ts';
export { regionalYajilin } from '../genres/regional-yajilin.ts';
export { slitherlink } from '../genres/slitherlink.ts';
export { yajilin } from '../genres/yajilin.ts';
export { yajilinAkari } from '../genres/yajilin-akari.ts';
