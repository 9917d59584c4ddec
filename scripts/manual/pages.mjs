import { rulesPage } from './rules-page.mjs';
import { typePages } from './type-pages.mjs';

/** The text of each page that follows from the definitions, by its path. */
export const generatedPages = () => ({ ...typePages(), 'docs/rules.md': rulesPage() });
