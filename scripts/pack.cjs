// Writes dist/command.pack. Seventy modules would take Node far longer to find and compile than a check takes to run.
//
// It has the length of its index in four bytes, the index as JSON, and then each chunk's source and bytecode.
const { writeFileSync } = require('node:fs');

/** `node` names the Node that has made the bytecode. */
function writePack(sources, node, bytecodeOf = () => undefined) {
  const chunks = {};
  const pieces = [];
  let start = 0;
  for (const [name, source] of Object.entries(sources)) {
    const piece = Buffer.concat([Buffer.from(source, 'latin1'), bytecodeOf(name) ?? Buffer.alloc(0)]);
    chunks[name] = [start, source.length, piece.length];
    pieces.push(piece);
    start += piece.length;
  }
  const index = Buffer.from(JSON.stringify({ node, chunks }));
  const length = Buffer.alloc(4);
  length.writeUInt32LE(index.length);
  writeFileSync('dist/command.pack', Buffer.concat([length, index, ...pieces]));
}

module.exports = { writePack };
