// Each of these adds members to `Answer`, `Model` or `Token`, which the library's declarations get only through this list.
export type {} from '../core/hints.ts';
export type {} from './borders.ts';
export type {} from './lines.ts';
export type {} from './loop/loop.ts';
export type {} from './named-symbols.ts';
export type {} from './numbers/number-literals.ts';
export type {} from './symbols.ts';
export type {} from './triangles.ts';
