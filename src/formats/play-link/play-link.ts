// The fragment of a link to the studio that holds a whole puzzle: `p=1.CHECKSUM.DATA`.
import { checksumOf } from '../../base/checksum.ts';
import { InputError } from '../../base/errors.ts';
import { deflateToBase64, inflateBase64 } from '../deflate.ts';

const VERSION = '1';

/** Without the checksum, deflate might turn a damaged link into another puzzle. */
export function shareFragment(text: string): string {
  const data = deflateToBase64(text).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return `p=${VERSION}.${checksumOf(data)}.${data}`;
}

/** The play links among the words of a message, each once, and the words that are left. */
export function findShareLinks(message: string): { links: string[]; rest: string } {
  const links = new Set<string>();
  const rest = message.replace(/\S+/g, (word) => {
    const found = word.match(/#p=\d+\.(\w+\.[\w-]+)?/g) ?? [];
    for (const link of found) links.add(link);
    return found.length > 0 ? '' : word;
  });
  return { links: [...links], rest };
}

/** The puzzle file in a link, or in its fragment. What a message or a sentence has added at its end is passed over. */
export function readShareLink(link: string): string {
  const [, version, checksum, data = ''] = /(?:^|#)p=(\d+)\.(?:(\w+)\.([\w-]+))?/.exec(link) ?? [];
  if (version !== undefined && version !== VERSION)
    throw new InputError('this play link is from a later release of Mazewright; open it there');
  const base64 = data.replaceAll('-', '+').replaceAll('_', '/');
  const text = checksumOf(data) === checksum ? inflateBase64(base64) : undefined;
  if (text === undefined) throw new InputError('this play link is cut short or damaged; ask for the whole link');
  return text;
}
