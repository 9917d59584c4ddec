// Loads the command line from command.pack, each chunk when it is first needed. scripts/pack.cjs describes that file.
const { openSync, readSync } = require('node:fs');
const { join } = require('node:path');
const { pathToFileURL } = require('node:url');
const { Script } = require('node:vm');

const PACK = join(__dirname, 'command.pack');
/** Bytecode suits only the Node that made it. Any other compiles the source. */
const NODE = `${process.version} ${process.platform} ${process.arch}`;

const descriptor = openSync(PACK);

function read(position, length) {
  const bytes = Buffer.allocUnsafe(length);
  readSync(descriptor, bytes, 0, length, position);
  return bytes;
}

const indexLength = read(0, 4).readUInt32LE();
const { node, chunks } = JSON.parse(read(4, indexLength).toString());
const url = pathToFileURL(PACK).href;
const loaded = new Map();

function need(name) {
  if (!loaded.has(name)) {
    const [start, sourceLength, length] = chunks[name];
    const bytes = read(4 + indexLength + start, length);
    const source = bytes.toString('latin1', 0, sourceLength);
    const cachedData = node === NODE && length > sourceLength ? bytes.subarray(sourceLength) : undefined;
    const script = new Script(source, { filename: `${PACK}/${name}`, cachedData });
    loaded.set(name, { script, exports: script.runInThisContext()(need, importLater, require, url) });
  }
  return loaded.get(name).exports;
}

const importLater = async (name) => (name in chunks ? need(name) : import(name));

module.exports = { command: need('./main.js'), loaded, NODE };
