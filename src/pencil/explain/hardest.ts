import type { Highlights } from '../../core/abilities.ts';
import type { PencilAnalysis } from './explain.ts';

/** Of the steps that give a path its grade: the first with the dearest technique, or the longest what-if. */
export function hardestStep({ path = [], techniques = [], difficulty }: PencilAnalysis): Highlights['hardest'] {
  const rankOf = (technique: string): number => techniques.findIndex(({ name }) => name === technique);
  const [step] = path
    .filter(({ grade }) => grade === difficulty)
    .sort((one, other) => rankOf(other.technique) - rankOf(one.technique) || (other.depth ?? 0) - (one.depth ?? 0));
  return step && { text: step.text, cells: step.cells };
}
