// Generating and repairing, and a puzzle's way out.

import { InputError } from '../../base/errors.ts';
import type { Change, GenerateRequest, Generator } from '../../core/making.ts';
import { hasOpenPlaces, OPEN_BRUSH } from '../../core/play/editor.ts';
import type { Spot } from '../../picture/vector/drawing.ts';
import { Frame } from '../../picture/vector/frame.ts';
import { generatorOf } from '../../workshop/abilities/generating.ts';
import { withChanges } from '../../workshop/changes.ts';
import { check } from '../../workshop/check.ts';
import { format } from '../../workshop/documents.ts';
import { revised } from '../../workshop/drafts.ts';
import { generate } from '../../workshop/generate.ts';
import { render } from '../../workshop/render.ts';
import { keysAfter, repair } from '../../workshop/repair.ts';
import { requireRoomForSize } from './asked-size.ts';
import type { Workbench } from './workbench.ts';

const GENERATING = { timeout: 600, memory: 512 };
const REPAIRING = { timeout: 15, memory: 512 };
const LISTING_SECONDS = 5;
const MOST_REPAIRS = 12;

export interface Repair {
  readonly label: string;
  /** The file with it made. */
  readonly text: string;
  readonly spots: readonly Spot[];
}

export const making = (bench: Workbench, report: (progress: unknown) => void) => {
  const types = bench.registry.own;

  function repairOf(text: string, changes: readonly Change[], repaired: string): Repair {
    const editor = bench.editor(text);
    const frame = new Frame(editor.picture);
    const inWords = (token: string): string => (token === '' || token === '.' ? 'nothing' : token);
    const label = changes.map(({ name, from, to }) => `${name}: ${inWords(from)} → ${inWords(to)}`).join(', ');
    const places = changes.map((change) => editor.placeOf?.(change)).filter((place) => place !== undefined);
    return {
      label: label || 'Set the intended length',
      text: repaired,
      spots: places.map((place) => frame.locate(place)),
    };
  }

  function withChange(text: string, change: Change): Repair[] {
    const changed = withChanges(bench.puzzle(text), [change]);
    if (!changed) return [];
    const result = check(changed, REPAIRING);
    const lengths = [result, ...(result.also ?? [])].map(({ length }) => length);
    const keys = { ...changed.keys, ...keysAfter(changed, { lengths }), generated: undefined };
    const revision = { keys, blocks: changed.blocks };
    return [repairOf(text, [change], revised(text, bench.draft(text), revision, bench.registry))];
  }

  return {
    /** The parts of a request that a type heeds, and its targets. */
    generateForm(name: string): Pick<Generator, 'takes' | 'targets' | 'difficulties'> {
      const { takes, isSizeless, targets, difficulties } = generatorOf(bench.registry.require(name));
      return { takes: isSizeless ? takes : ['size', ...takes], targets, difficulties };
    },

    generate(name: string, request: GenerateRequest): string {
      if (request.size) requireRoomForSize(request.size, bench.registry.require(name));
      return format(generate(name, { ...request, ...GENERATING, types, onProgress: report }));
    },

    /** Fills the open places, or all that are empty if none is marked as open. */
    fill(text: string, request: GenerateRequest): string {
      const draft = bench.draft(text);
      const { puzzle } = draft;
      // A length that is asked for now replaces the one that the draft states.
      const isReplaced = request.length !== undefined && /^\d+$/.test(puzzle.keys.intended ?? '');
      const opened = hasOpenPlaces(puzzle) ? {} : bench.editor(text).opened?.();
      const from = revised(text, draft, { ...opened, keys: isReplaced ? { intended: undefined } : {} }, bench.registry);
      if (!hasOpenPlaces(bench.draft(from).puzzle)) {
        const canOpen = bench.editor(text).brushes.some(({ name }) => name === OPEN_BRUSH.name);
        const remedy = canOpen ? `mark some places with "${OPEN_BRUSH.name}"` : 'erase some places';
        throw new InputError(`nothing is left to fill; ${remedy} first`);
      }
      return format(generate(puzzle.type.name, { ...request, from, ...GENERATING, types, onProgress: report }));
    },

    /** Reports the first that is found, and then gives all single changes that a few more seconds turn up. */
    repairs(text: string): Repair[] {
      const first = repair(text, { ...REPAIRING, types });
      if (first.outcome !== 'repaired') return [];
      const found = [repairOf(text, first.changes, first.text)];
      if (first.changes.length !== 1) return found;
      report(found);
      const { singles = [] } = repair(text, { ...REPAIRING, timeout: LISTING_SECONDS, types, all: true });
      const others = singles.slice(0, MOST_REPAIRS).flatMap((change) => withChange(text, change));
      return [...found, ...others.filter(({ label }) => label !== found[0].label)].slice(0, MOST_REPAIRS);
    },

    convert(
      text: string,
      to: 'puzzlink' | 'penpa' | 'svg',
      answerCheck = true,
    ): { content: string; warnings: string[] } {
      const warnings: string[] = [];
      const puzzle = bench.puzzle(text);
      const content =
        to === 'svg'
          ? render(puzzle, { format: to })
          : format(puzzle, { to, answerCheck, onWarning: (message) => warnings.push(message), ...REPAIRING });
      return { content: content.trimEnd(), warnings };
    },
  };
};
