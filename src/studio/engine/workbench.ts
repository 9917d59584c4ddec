// The types that a worker knows, and what it has lately made of some texts.

import { loadingOnDemand } from '../../base/on-demand.ts';
import type { Editor } from '../../core/play/editor.ts';
import type { Game } from '../../core/play/game.ts';
import type { Puzzle } from '../../core/puzzle-type.ts';
import type { Registry } from '../../core/registry.ts';
import { Frame } from '../../picture/vector/frame.ts';
import { editingOf } from '../../workshop/abilities/editing.ts';
import { playingOf } from '../../workshop/abilities/playing.ts';
import { registryOf } from '../../workshop/built-in.ts';
import { type Draft, readDraft } from '../../workshop/drafts.ts';
import { readPublished } from '../../workshop/reading.ts';
import { toolkit } from './given-toolkit.ts';
import { requireRoom } from './scene.ts';

/** For a verdict, and for a player's question. */
export const BUDGET = { timeout: 20, memory: 512 };
const MOST_KEPT = 8;

/** A puzzle file, and which of its goals is meant, from 0. */
export interface Subject {
  readonly text: string;
  readonly goal: number;
}

function remembered<Value>(make: (key: string) => Value): (key: string) => Value {
  const known = new Map<string, Value>();
  return (key) => {
    const value = known.get(key) ?? make(key);
    known.delete(key);
    known.set(key, value);
    if (known.size > MOST_KEPT) known.delete([...known.keys()][0]);
    return value;
  };
}

export class Workbench {
  readonly registry: Registry;

  constructor(ownTypes: Registry['own']) {
    this.registry = registryOf(ownTypes);
  }

  /** Each module is the text of a setter's file. */
  static async open(modules: readonly string[]): Promise<Workbench> {
    const ownTypes = [];
    for (const [index, text] of modules.entries()) {
      // The name stands in the stack of an error.
      const source = `${text}\n//# sourceURL=rules-${index + 1}.mjs`;
      const { default: exported } = await import(
        /* @vite-ignore */ `data:text/javascript;charset=utf-8,${encodeURIComponent(source)}`
      );
      ownTypes.push(typeof exported === 'function' ? await loadingOnDemand(() => exported(toolkit)) : exported);
    }
    return new Workbench(ownTypes.flat());
  }

  readonly draft = remembered((text): Draft => {
    const draft = readDraft(text, this.registry);
    requireRoom(draft.puzzle);
    return draft;
  });

  readonly editor = remembered((text): Editor => {
    const { puzzle } = this.draft(text);
    return editingOf(puzzle.type).editor(puzzle);
  });

  private readonly games = remembered((key): { puzzle: Puzzle; game: Game; frame: Frame } => {
    const { text, goal }: Subject = JSON.parse(key);
    const whole = this.playable(text);
    const puzzle = whole.goals?.[goal - 1] ?? whole;
    const game = playingOf(puzzle.type).play(puzzle);
    return { puzzle, game, frame: new Frame(game.view(game.start).picture) };
  });

  /** Throws an `InputError` for a draft that is no valid puzzle. */
  puzzle(text: string): Puzzle {
    const { puzzle, problem } = this.draft(text);
    if (problem) throw problem;
    return puzzle;
  }

  /** The same, but with any notes, since a solver cannot mend a page or a link. */
  playable(text: string): Puzzle {
    const { puzzle, problem } = this.draft(text);
    return problem ? readPublished(text, this.registry) : puzzle;
  }

  game({ text, goal }: Subject): ReturnType<Workbench['games']> {
    return this.games(JSON.stringify({ text, goal }));
  }
}
