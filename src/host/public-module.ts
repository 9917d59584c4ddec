import { readFile } from 'node:fs/promises';
import { type Comment, tokenizer } from 'acorn';

/** A setter's module as solvers get it: without its comments, which may give a puzzle away. */
export async function readPublicModule(path: string): Promise<string> {
  const source = await readFile(path, 'utf8');
  const comments: Comment[] = [];
  Array.from(tokenizer(source, { ecmaVersion: 'latest', sourceType: 'module', onComment: comments }));
  let text = '';
  let from = 0;
  for (const { start, end } of comments) {
    // The line breaks stay, since one may end a statement.
    text += source.slice(from, start) + (source.slice(start, end).replace(/./g, '') || ' ');
    from = end;
  }
  return text + source.slice(from);
}
