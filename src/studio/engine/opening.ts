// Puzzles on their way in, and the list of types.

import { InputError } from '../../base/errors.ts';
import { decodeText } from '../../base/text/decode.ts';
import { TypeNeeded } from '../../formats/links.ts';
import { isShareLink, readShareLink, shareFragment } from '../../formats/play-link/play-link.ts';
import { readSource } from '../../formats/read.ts';
import { formatPuzzleFile } from '../../formats/rewrite.ts';
import { isForeign } from '../../workshop/drafts.ts';
import { headingOf, publicText } from '../../workshop/presentation.ts';
import { sourcesOf } from '../../workshop/reading.ts';
import { type Scene, sceneOf } from './scene.ts';
import type { Workbench } from './workbench.ts';

export interface Listed {
  readonly name: string;
  readonly title: string;
  /** The heading that a built-in type stands under. */
  readonly group?: string;
  readonly readsLinks: boolean;
  readonly isOwn: boolean;
  /** Of a setter's own type. The built-in ones have theirs in files. */
  readonly example?: string;
}

export const opening = (bench: Workbench) => ({
  list: (): Listed[] =>
    bench.registry.listings.map((listing) => {
      const { name, title, group, readsLinks } = listing;
      const isOwn = !bench.registry.builtIn.includes(listing);
      return { name, title, group, readsLinks, isOwn, example: isOwn ? listing.type().example : undefined };
    }),

  rules: (name: string): readonly string[] => bench.registry.require(name).rules,

  preview(text: string): { heading: string; scene: Scene } {
    const { puzzle, problem } = bench.draft(text);
    const heading = problem ? (puzzle.keys.title ?? puzzle.type.title) : headingOf(puzzle);
    return { heading, scene: sceneOf(bench.editor(text).picture) };
  },

  /** Each puzzle of a file or link as a puzzle file. One with a mistake in it comes as it is, to be mended in the editor. */
  open(input: string, typeName?: string): { texts: string[]; warnings: string[] } {
    const { registry } = bench;
    const whole = decodeText(input);
    const warnings: string[] = [];
    if (isShareLink(whole)) return { texts: [readShareLink(whole)], warnings };
    const texts = sourcesOf(whole, registry).map((source) => {
      const isConverted = isForeign(source);
      try {
        const linkType = typeName ? registry.require(typeName) : undefined;
        const puzzle = readSource(source, {
          registry,
          linkType,
          warn: (message) => isConverted && warnings.push(message),
        });
        return isConverted ? formatPuzzleFile(puzzle) : source.text;
      } catch (error) {
        if (error instanceof TypeNeeded)
          throw new InputError(`${error.reason}; say what it is with the list of types`, error);
        if (error instanceof InputError && !isConverted && /^\W*type\W*:/im.test(source.text)) return source.text;
        throw error;
      }
    });
    return { texts, warnings };
  },

  share: (text: string): string => shareFragment(publicText(bench.puzzle(text))),

  /** With all that the file has, for an example that may go on to the editor. */
  shareWhole: shareFragment,

  readShared(fragment: string): string {
    const text = readShareLink(fragment);
    bench.playable(text);
    return text;
  },
});
