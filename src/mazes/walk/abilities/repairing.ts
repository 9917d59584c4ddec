import type { Repairing } from '../../../core/abilities.ts';
import { editsOf, movesOf } from '../../shared/edits.ts';

export const repairing: Repairing = { edits: editsOf, moves: movesOf };
