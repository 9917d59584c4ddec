/** What a key looks like. Solvers are told this before they answer, so it must follow from the board alone. */
export type KeyShape =
  /** Commas mean nothing among them. `most` is the highest digit. */
  | { readonly kind: 'digits'; readonly count?: number; readonly most?: number }
  /** Some of these, and none twice unless it is here twice. */
  | { readonly kind: 'letters'; readonly among: string }
  /** With commas between them. Given both `count` and `most`, they are numbers from 0 up. */
  | { readonly kind: 'numbers'; readonly count?: number; readonly most?: number }
  /** One number, and perhaps so many digits after it. */
  | { readonly kind: 'number'; readonly digitsAfter?: number };
