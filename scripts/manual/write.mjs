// Writes the pages of the manual that follow from the definitions, and the gallery's pictures.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { BUILT_IN_TYPES } from '../../src/workshop/built-in.ts';
import { generatedPages } from './pages.mjs';
import { pictureOf, sample } from './pictures.mjs';

const files = {
  ...generatedPages(),
  ...Object.fromEntries(BUILT_IN_TYPES.map(({ name }) => [`docs/gallery/${name}.svg`, pictureOf(name)])),
  'docs/gallery/sample.svg': sample(),
};
rmSync('docs/gallery', { recursive: true, force: true });
mkdirSync('docs/gallery');
for (const [path, text] of Object.entries(files)) writeFileSync(path, text);
