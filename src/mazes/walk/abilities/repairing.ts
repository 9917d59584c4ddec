import type { Repairing } from '../../../core/abilities.ts';
import { editsOf } from '../../shared/edits.ts';

export const repairing: Repairing = { edits: editsOf };
