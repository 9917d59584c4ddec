// The studio's source needs the browser's types, which the benchmark is not checked with.
export { parseBackup } from '../../src/studio/app/backup.ts';
export { playing } from '../../src/studio/engine/playing.ts';
export { Workbench } from '../../src/studio/engine/workbench.ts';
