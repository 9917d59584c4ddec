// Each of these adds its layer to `Answer` and `Model`. The library's declarations have those members only through this list.
export type {} from './borders.ts';
export type {} from './lines.ts';
export type {} from './loop/loop.ts';
export type {} from './numbers/number-literals.ts';
export type {} from './symbols.ts';
