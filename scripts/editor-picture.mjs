// Takes the README's picture of the editor. Run it by hand, after a build: node scripts/editor-picture.mjs
import { writeFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { boardOf, launch, serving } from '../test/support/browser.js';

const DRAFT = `type: masyu
grid:
. . . . * . . *
. . . . . . . .
o . o . . o o .
. . . . . * . .
. . o . . . . .
. o * . . * . *
. . . . . . . .
* . . * . . . .
`;

const [browser, server] = await Promise.all([launch('--disable-lcd-text'), serving(['studio'])]);
try {
  const page = await browser.newPage({ viewport: { width: 1160, height: 696 } });
  await page.addInitScript((text) => {
    localStorage['mazewright.1.draft.picture'] = JSON.stringify({ text, changed: 1 });
  }, DRAFT);
  await page.goto(`${server.address}#edit=picture`);
  await boardOf(page).settled();
  await page.getByRole('group', { name: 'Arranging' }).getByLabel('Symmetry').selectOption('half turn');
  await page.getByText('Add or drop rules').click();
  await page.getByLabel('single-loop', { exact: true }).waitFor();
  await page.getByText('can go more than one way').first().waitFor();
  await page.getByText('Looking…').waitFor({ state: 'detached' });
  await page.mouse.move(0, 0);
  const picture = PNG.sync.read(await page.screenshot());
  // Flat colours pack best with no filter.
  writeFileSync('docs/editor.png', PNG.sync.write(picture, { colorType: 2, filterType: 0, deflateStrategy: 0 }));
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
