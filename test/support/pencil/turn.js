// A quarter turn of a puzzle, clockwise.

const TURNED = { '^': '>', '>': 'v', v: '<', '<': '^', '-': '|', '|': '-', NE: 'SE', SE: 'SW', SW: 'NW', NW: 'NE' };
const NEXT_MARGIN = { top: 'right', right: 'bottom', bottom: 'left', left: 'top' };

const turnedRows = (rows, turnText) => rows[0].map((_, column) => rows.map((row) => turnText(row[column])).reverse());

export function turned(puzzle) {
  const { type, rows, columns, keys } = puzzle;
  const turnText = (text) => text.replace(/[NS][EW]|^[-|]$|[\^>v<]$/, (part) => TURNED[part]);
  const turnCell = (name) => name.replace(/r(\d+)c(\d+)/, (_, row, column) => `r${column}c${rows + 1 - row}`);
  const blocks = Object.entries(puzzle.blocks).map(([name, block]) => {
    const { layout, along } = type.keys[name];
    if (layout === 'groups') return [name, block.map((words) => words.map(turnCell))];
    if (layout === 'margin') return [NEXT_MARGIN[name], [along === 'rows' ? block[0].toReversed() : block[0]]];
    return [name, turnedRows(block, name === 'regions' ? String : turnText)];
  });
  return { type, rows: columns, columns: rows, keys, blocks: Object.fromEntries(blocks) };
}
