// Checks the examples, and packs the sources from standard input again, with the bytecode of every function that has run.
const { readFileSync } = require('node:fs');
const { command, loaded, NODE } = require('../dist/load-command.cjs');
const { writePack } = require('./pack.cjs');

const LINK = 'https://puzz.link/p?slither/3/3/1d.cg';

const sources = JSON.parse(readFileSync(0, 'utf8'));
process.argv.splice(2, 0, 'check', '--jobs', '1', LINK, 'examples');
command.main().then(() => {
  writePack(sources, NODE, (name) => loaded.get(name)?.script.createCachedData());
  process.exitCode = 0;
});
