// What `mazewright studio` and its page tell each other. A static copy has an empty list of each.

export interface ServedPuzzle {
  /** Of its file, with its number if that has several. */
  readonly name: string;
  readonly text: string;
  /** False for a link, standard input and another tool's file. */
  readonly canSave?: boolean;
}

export interface Inputs {
  readonly puzzles: readonly ServedPuzzle[];
  readonly modules: readonly string[];
}

export interface SaveRequest {
  readonly name: string;
  /** The text that the page believes to be in the file. */
  readonly onDisk: string;
  readonly text: string;
  /** The secret in the address that the command printed. */
  readonly key: string | undefined;
}

export type SaveReply = { readonly onDisk: string } | { readonly problem: string };
