import type { Emphasis, Figure, Picture, Place } from '../../picture/picture.ts';
import type { Solid } from '../../picture/solid.ts';
import type { Puzzle } from '../puzzle-type.ts';
import type { Solution } from '../solution.ts';

/** A press, or a drag as far as it has come. Each is applied whole to the position that it began in. */
export interface Stroke {
  readonly kind: 'stroke';
  readonly tool: string;
  /** By the right button. */
  readonly isSecondary: boolean;
  /** Whether the pointer has been lifted. */
  readonly isEnded: boolean;
  /** Close together, and not rounded. A press has just one. */
  readonly places: readonly Place[];
  /** With a tool for colouring: the hue in hand, which is empty for the eraser. */
  readonly hue?: string;
}

/** A key, or several in quick succession. */
export interface Typing {
  readonly kind: 'type';
  readonly at: Place;
  /** All those keys so far, of which the last is new. An empty text clears the place. */
  readonly text: string;
  readonly tool?: string;
  /** With Shift. */
  readonly isSecondary?: boolean;
  /** As for a stroke. */
  readonly hue?: string;
}

export type Gesture = Stroke | { readonly kind: 'choose'; readonly action: string } | Typing;

export interface Tool {
  readonly name: string;
  readonly help: string;
  /** What a mouse and a keyboard can do besides. A phone leaves it out. */
  readonly deskHelp?: string;
  /** Where the keyboard's cursor stands. Without it, the arrow keys choose among the offers. */
  readonly cursor?: 'cells' | 'corners';
  /** Where it may stand as well, by the names of the blocks there: `corners`, `sides`, `top` and the other margins. */
  readonly alsoOn?: readonly string[];
  readonly takesNumbers?: boolean;
  /** The digits of its keypad, if it has no use for some. */
  readonly digits?: string;
}

/** A solver's own colours, which no rule reads. */
export interface Colouring {
  readonly tools: readonly Tool[];
  readonly colours: readonly { readonly hue: string; readonly name: string }[];
}

/** The actions that begin and end a trial. */
export type TrialAction = 'begin trial' | 'accept trial' | 'reject trial';

/** A rule that is broken, or that refuses a move. */
export interface Objection {
  readonly rule: string;
  readonly problem?: string;
  readonly places?: readonly Place[];
}

/** Something that can be chosen, such as a legal move. */
export interface Offer {
  readonly action: string;
  readonly label: string;
  readonly at?: Place;
  /** The way that it goes, clockwise from north, where its place would mislead. */
  readonly degrees?: number;
}

export interface Counter {
  readonly name: string;
  readonly figures: readonly Figure[];
  readonly count: number;
}

export interface View {
  readonly picture: Picture;
  /** Where the walker is. */
  readonly walker?: Place;
  readonly offers?: readonly Offer[];
  /** The hidden state, in words. */
  readonly facts?: readonly string[];
  /** Parts of it that are counts of what the board shows as figures. */
  readonly counters?: readonly Counter[];
  /** What is wrong however the rest is filled in. */
  readonly mistakes?: readonly Objection[];
  /** What would be wrong if it were handed in as it is. */
  readonly lacks?: Objection;
  /** Only once it is a right answer. */
  readonly finished?: { readonly solution: Solution; readonly length?: number; readonly key?: string };
  /** An action that follows by itself after a moment. */
  readonly next?: string;
  /** In a maze of copies, the modules that lead down to the one that is shown. */
  readonly copy?: readonly string[];
  readonly solid?: Solid;
  /** In a game that has trials: how many are open, one within the other. */
  readonly trials?: number;
}

/** What one press of the hint button says and shows. */
export interface HintStage extends Emphasis {
  readonly sentences: readonly string[];
}

export interface Hint<Position> {
  /** Where to look, then the technique, and then the step. */
  readonly stages: readonly HintStage[];
  /** The words of the rules that the last stage cites by number. */
  readonly rules?: readonly string[];
  /** With the marks that the last stage makes. */
  readonly position: Position;
}

export interface Outcome<Position> {
  readonly position: Position;
  readonly refusal?: Objection;
}

export interface Game<Position = unknown> {
  readonly start: Position;
  readonly tools: readonly Tool[];
  readonly colouring?: Colouring;
  /** Whether it has clues that can be dimmed. */
  readonly canDim?: boolean;
  apply(position: Position, gesture: Gesture): Outcome<Position>;
  view(position: Position, options?: { readonly dimsClues?: boolean }): View;
  /** What is left of a position on an earlier form of this puzzle. By default nothing is. */
  carry?(position: Position, earlier: Puzzle): Position;
  /** The marks that disagree with a solution. */
  astray?(position: Position, solution: Solution): Place[];
  /** Whether its family can give hints. Its mistakes are then marked only for a player who asks for that. */
  readonly hasHints?: boolean;
}
