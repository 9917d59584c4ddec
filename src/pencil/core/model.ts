import type { Builder } from './builder.ts';

/** The unknown answer: a builder, with a member for the literals of each layer. Each layer declares its own. */
export interface Model extends Builder {}
