export const escaped = (text) => text.replace(/[\\*<|_[]/g, '\\$&');

export const code = (text) => `\`${text}\``;

export const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-');

export const table = (head, rows) =>
  [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');

/** Leaves out the paragraphs that are empty. */
export const page = (...paragraphs) => `${paragraphs.flat().filter(Boolean).join('\n\n')}\n`;
