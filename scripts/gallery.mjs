// Writes docs/gallery.md and its pictures, with the built library.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { galleryPage, typeNames } from './gallery-page.mjs';
import { pictureOf, sample } from './gallery-pictures.mjs';

rmSync('docs/gallery', { recursive: true, force: true });
mkdirSync('docs/gallery');
for (const name of typeNames()) writeFileSync(`docs/gallery/${name}.svg`, pictureOf(name));
writeFileSync('docs/gallery/sample.svg', sample());
writeFileSync('docs/gallery.md', galleryPage());
