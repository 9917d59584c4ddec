import { colouredNumberGrid } from '../../formats/puzzlink/codecs/colours.ts';
import { INTERBD_FILE } from '../../formats/puzzlink/codecs/file-forms.ts';
import { definePencilPuzzle } from '../define.ts';
import { countries, countryPerRow } from '../vocabulary.ts';

export const internationalBorders = definePencilPuzzle({
  name: 'international-borders',
  aliases: ['interbd'],
  credit: 'Invented by Palmer Mebane.',
  rules: [countries()],
  key: countryPerRow(),
  genre: { names: ['interbd'], body: colouredNumberGrid(), file: INTERBD_FILE },
});
