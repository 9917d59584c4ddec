// The choice of a symmetry to draw with, and its axes on the board.
import type { JSX } from 'preact';
import type { SymmetryName } from '../../../core/play/symmetry.ts';
import type { Box } from '../../engine/scene.ts';

interface Props {
  readonly names: readonly SymmetryName[];
  readonly chosen: SymmetryName;
  onChoose(name: SymmetryName): void;
}

export const SymmetryChoice = ({ names, chosen, onChoose }: Props): JSX.Element => (
  <label class="switch">
    Symmetry
    <select value={chosen} onChange={({ currentTarget }) => onChoose(currentTarget.value as SymmetryName)}>
      {names.map((name) => (
        <option key={name}>{name}</option>
      ))}
    </select>
  </label>
);

export function Axes({ symmetry, box: [x, y, width, height] }: { symmetry: SymmetryName; box: Box }): JSX.Element {
  const upright = `M${x + width / 2} ${y}v${height}`;
  const level = `M${x} ${y + height / 2}h${width}`;
  const middle = `M${x + width / 2} ${y + height / 2 - 5}l5 5l-5 5l-5 -5z`;
  const paths: Record<SymmetryName, string> = {
    none: '',
    'half turn': middle,
    'quarter turn': middle,
    'left and right': upright,
    'top and bottom': level,
    'both mirrors': upright + level,
    'diagonal \\': `M${x} ${y}l${width} ${height}`,
    'diagonal /': `M${x} ${y + height}l${width} ${-height}`,
  };
  return <path class="axis" d={paths[symmetry]} />;
}
