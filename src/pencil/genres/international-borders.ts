import { colouredNumberGrid } from '../../formats/puzzlink/codecs/colours.ts';
import { INTERBD_FILE } from '../../formats/puzzlink/codecs/file-forms.ts';
import { definePencilPuzzle } from '../define.ts';
import { countryPerRow } from '../keys/answer-keys.ts';
import { countries } from '../rules/shading/countries.ts';

export const internationalBorders = definePencilPuzzle({
  name: 'international-borders',
  aliases: ['interbd'],
  credit: 'Invented by Palmer Mebane.',
  rules: [countries()],
  key: countryPerRow(),
  genre: { names: ['interbd'], body: colouredNumberGrid(), file: INTERBD_FILE },
});
