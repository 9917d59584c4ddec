import fc from 'fast-check';
import { SEED } from './runs.js';

fc.configureGlobal({ seed: SEED });
