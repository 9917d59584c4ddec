import type { Generating } from '../../../core/abilities.ts';
import { fractalGenerator } from '../generator.ts';

export const generating: Generating = () => fractalGenerator;
