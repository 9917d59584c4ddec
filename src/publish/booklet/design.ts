// How a booklet is to look, with every default filled in.
import { COLOURED, MONO, type Theme } from '../../picture/vector/theme.ts';
import type { Piece } from '../collection.ts';
import type { Logo } from './logo.ts';
import type { Paper } from './pages.ts';
import { type BookletSettings, type Layout, NO_EXAMPLES } from './settings.ts';

/** Settings, with the files that they name read and checked. */
export interface LoadedSettings {
  readonly settings: BookletSettings;
  readonly logo?: Logo;
  readonly examples: readonly Piece[];
  /** The paths of the examples, the fonts and the logo. */
  readonly files: readonly string[];
}

export interface Design {
  readonly layout: Layout;
  readonly paper: Paper;
  readonly theme: Theme;
  readonly perPage?: number;
  /** In millimetres. */
  readonly cellSize?: number;
  /** Without one, the title heads the first page. */
  readonly hasCover: boolean;
  readonly notes: readonly string[];
  readonly credits: readonly string[];
  readonly logo?: Logo;
  readonly hasAnswerBoxes: boolean;
  /** Whether solvers are asked for a key, in a box or elsewhere. */
  readonly hasAnswerKeys: boolean;
  /** Whether a variant for which the setter has no example gets one of ours. */
  readonly hasStockExamples: boolean;
  readonly hasSolvingPaths: boolean;
  /** The setter's own. */
  readonly examples: readonly Piece[];
}

export function designOf({ settings, logo, examples }: LoadedSettings): Design {
  const { layout = 'contest', paper = 'a4', perPage, cellSize, notes = [], credits = [], example = [] } = settings;
  const { cover = layout === 'contest', answerBoxes = layout === 'contest' } = settings;
  return {
    layout,
    paper,
    theme: settings.mono ? MONO : COLOURED,
    perPage,
    cellSize,
    hasCover: cover,
    notes,
    credits,
    logo,
    hasAnswerBoxes: answerBoxes,
    hasAnswerKeys: answerBoxes,
    hasStockExamples: !example.includes(NO_EXAMPLES),
    hasSolvingPaths: settings.path === true,
    examples,
  };
}
