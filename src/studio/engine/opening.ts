// Puzzles on their way in, and the list of types.

import { InputError } from '../../base/errors.ts';
import { decodeText } from '../../base/text/decode.ts';
import { linesOf } from '../../base/text/lines.ts';
import { asLink, isForSolvers } from '../../formats/links.ts';
import { findShareLinks, readShareLink, shareFragment } from '../../formats/play-link/play-link.ts';
import { readSource } from '../../formats/read.ts';
import { formatPuzzleFile } from '../../formats/rewrite.ts';
import { type Source, splitSources } from '../../formats/sources.ts';
import { isForeign } from '../../workshop/drafts.ts';
import { headingOf, publicText } from '../../workshop/presentation.ts';
import { sourcesOf } from '../../workshop/reading.ts';
import { type Scene, sceneOf } from './scene.ts';
import type { Workbench } from './workbench.ts';

export interface Listed {
  readonly name: string;
  readonly title: string;
  /** What else it is called, here or by puzz.link. */
  readonly aliases: readonly string[];
  /** The heading that a built-in type stands under. */
  readonly group?: string;
  readonly readsLinks: boolean;
  readonly isOwn: boolean;
  /** Of a setter's own type. The built-in ones have theirs in files. */
  readonly example?: string;
}

export interface Opened {
  readonly texts: readonly string[];
  /** For each, whether it came as a link for solvers, who are not to see its solution. */
  readonly areToSolve: readonly boolean[];
  readonly warnings: readonly string[];
}

const TYPE_LINE = /^[^\w\r\n]*type\W*:/im;

function isLinkToSolve(source: Source): boolean {
  for (const line of linesOf(source.text)) {
    const link = asLink(line);
    if (link) return isForSolvers(link);
  }
  return false;
}

export const opening = (bench: Workbench) => ({
  list: (): Listed[] =>
    bench.registry.listings.map((listing) => {
      const { name, title, group, readsLinks } = listing;
      const isOwn = !bench.registry.builtIn.includes(listing);
      const aliases = [...listing.aliases, ...listing.genreNames];
      return { name, title, aliases, group, readsLinks, isOwn, example: isOwn ? listing.type().example : undefined };
    }),

  rules: (name: string): readonly string[] => bench.registry.require(name).rules,

  preview(text: string): { heading: string; scene: Scene } {
    const { puzzle, problem } = bench.draft(text);
    const heading = problem ? (puzzle.keys.title ?? puzzle.type.title) : headingOf(puzzle);
    return { heading, scene: sceneOf(bench.editor(text).picture) };
  },

  /** Each puzzle of a file or link as a puzzle file. One with a mistake in it comes as it is, to be mended in the editor. */
  open(input: string, typeName?: string): Opened {
    const { registry } = bench;
    const whole = decodeText(input);
    // A puzzle file may quote a play link, as its source or in its notes.
    const { links, rest } = TYPE_LINE.test(whole) ? { links: [], rest: whole } : findShareLinks(whole);
    const sources = links.length > 0 ? [...splitSources(rest, registry)].filter(isForeign) : sourcesOf(whole, registry);
    const warnings: string[] = [];
    const textOf = (source: Source): string => {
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
        if (error instanceof InputError && !isConverted && TYPE_LINE.test(source.text)) return source.text;
        throw error;
      }
    };
    return {
      texts: [...links.map(readShareLink), ...sources.map(textOf)],
      areToSolve: [...links.map(() => true), ...sources.map(isLinkToSolve)],
      warnings,
    };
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
