import type { Heading } from '../../../base/heading.ts';
import type { NamedRule } from '../../../core/rule-kind.ts';
import type { Says } from '../../../core/says.ts';
import type { Maze } from './maze.ts';

/** What a move has beside the state that it leads to. */
export interface Passage {
  /** The cells that it passes on its way. Two moves that pass different cells are different moves. */
  readonly via?: readonly number[];
  /** Sets it apart from other moves over the same cells. */
  readonly label?: string | number;
}

/** A rule that refuses some of the moves that are proposed. */
export interface Condition<State, Board = Maze> extends NamedRule {
  /** The rule in words, which is quoted at a move that breaks it. */
  readonly says: Says<Board>;
  allows(from: State, to: State & Passage, maze: Board): unknown;
  /** @internal The field that the state must have. */
  readonly needs?: string;
  /** @internal It does not hold everywhere, so the catalogue's rule of its name takes its place when that is added. */
  readonly isPartial?: boolean;
}

export const avoidWalls: Condition<{ readonly cell: number }> = {
  says(maze) {
    const walls = maze?.kinds.filter(({ isSolid }) => isSolid);
    const areBlack = walls?.every(({ figures: [figure] }) => figure?.shape === 'block' && figure.tone === 'black');
    return walls?.length !== 0 && `No move ends on a ${areBlack === false ? 'wall' : 'black cell'}.`;
  },
  allows: (_from, to, maze) => !maze.isSolid(to.cell),
};

/** For a state whose `heading` is the way that its last step went. */
export const noReversing: Condition<{ readonly cell: number; readonly heading: Heading | undefined }> = {
  says: 'Never make a U-turn: do not go back the way that you have just come.',
  needs: 'heading',
  allows({ cell, heading }, to, maze) {
    if (heading === undefined) return true;
    const leaving = to.via?.length ? maze.headingTo(cell, to.via[0]) : undefined;
    return (leaving ?? to.heading) !== heading.opposite;
  },
};

/** @internal For a type's own condition that is the catalogue's. */
export const AS_NO_REVERSING = {
  name: 'no-reversing',
  parameters: [],
  phrase: 'no U-turns',
  lifted: 'U-turns allowed',
};
/** @internal */
export const AS_ALTERNATE_COLOURS = {
  name: 'alternate-colours',
  parameters: [],
  phrase: 'alternating colours',
  lifted: 'colours may repeat',
};
