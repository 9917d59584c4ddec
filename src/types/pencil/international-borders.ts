import { colouredNumberGrid } from '../../codecs/colours.ts';
import { INTERBD_FILE } from '../../codecs/file-forms.ts';
import { definePencilPuzzle } from '../../families/pencil/define.ts';
import { countries, countryPerRow } from '../../rules/vocabulary.ts';

export const internationalBorders = definePencilPuzzle({
  name: 'international-borders',
  aliases: ['interbd'],
  rules: [countries()],
  key: countryPerRow(),
  genre: { names: ['interbd'], body: colouredNumberGrid(), file: INTERBD_FILE },
});
