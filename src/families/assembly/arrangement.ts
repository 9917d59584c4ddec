/** What the solution of an assembly maze has beside its route. Each type uses its own fields. */
export interface Arrangement {
  grid?: string[][];
}
