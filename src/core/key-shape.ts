/** What a key looks like. Solvers are told this before they answer, so it must follow from the board alone. */
export type KeyShape =
  /** Commas mean nothing among them. `most` is the highest digit. */
  | { readonly kind: 'digits'; readonly count?: number; readonly most?: number }
  /** Runs of so many digits each, with commas between them. */
  | {
      readonly kind: 'groups';
      readonly sizes: readonly number[];
      readonly most?: number;
      /** @internal They are the cells of the lines that `marked:` lists. */
      readonly areMarkedLines?: boolean;
    }
  /** Some of these, and none twice unless it is here twice. */
  | { readonly kind: 'letters'; readonly among: string }
  /** Letters in their order round a loop, from the alphabetically first. */
  | { readonly kind: 'cycle'; readonly among: string; readonly hasAll: boolean }
  /** Names from the board, which may come again. */
  | {
      readonly kind: 'names';
      readonly noun: string;
      readonly among: readonly string[];
      /** A route's length comes first, and these are its stops between start and finish, up to so many. */
      readonly stopsAfterLength?: number;
    }
  /** With commas between them. Given both `count` and `most`, they are numbers from 0 up. */
  | { readonly kind: 'numbers'; readonly count?: number; readonly most?: number }
  /** An even count of numbers from 1 up, with commas between them. */
  | { readonly kind: 'pairs'; readonly most?: number }
  /** One number, and perhaps so many digits after it. */
  | { readonly kind: 'number'; readonly digitsAfter?: number };

/** @internal A puzzle's answer key, with the sentence that tells a solver how to read it off their solution. */
export interface Entry {
  readonly says: string;
  readonly key: string;
  readonly shape?: KeyShape;
}
