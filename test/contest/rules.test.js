import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { exampleText } from '../support/examples.js';
import { contests, textOfPdf } from './support.js';

const fresh = contests([
  'title: Numbat\ntype: one-way-turn\nforbid: left\ngrid:\nS .\n# .\nF .\n',
  `title: Wombat\ninstructions: Mach Licht.\n${exampleText('akari-ex')}`,
]);

test("a contest's pages and booklets give a maze's aim, and the setter's own instructions", async () => {
  const contest = await fresh().serve();
  const [waiting, solver] = [await contest.solver('waiting', false), await contest.solver('solver')];
  const pages = await Promise.all([1, 2].map((number) => solver(`/puzzles/${number}`)));
  const booklets = ['instructions', 'puzzles'].map((name) => textOfPdf(readFileSync(contest.path(`${name}.pdf`))));
  for (const text of [(await waiting('/')).text, pages.map((page) => page.text).join(''), ...booklets]) {
    expect(text).toMatch(/One-Way Turn \(no left turns\).*Find the shortest route.*Never turn left.*Mach Licht\./s);
    expect(text).not.toContain('Place bulbs');
  }
});
