// Links and pzprv3 files of the genres that shade cells in rooms.
import { numberedRooms, roomsWithWalls } from './borders.ts';
import { NUMBERED_ROOMS, ROOMS_WITH_WALLS } from './file-blocks.ts';
import { HELPING_LINES, SHADING } from './file-marks.ts';
import type { Blocks, FileForm, FilePart, Genre } from './genre.ts';

type Layout = Pick<Genre, 'body' | 'file'>;

/** These files draw their rooms by borders from version 1 on, as others do from version 2. */
const roomsFile = (rooms: FilePart): FileForm => ({
  newest: 1,
  // Older players know only the first version, which has no room for walls.
  versionFor: ({ walls }) => (walls ? 1 : 0),
  parts: () => [
    {
      read: (reader, grid, version) => rooms.read(reader, grid, 2 * version),
      write: (blocks, grid, version, marks) => rooms.write(blocks, grid, 2 * version, marks),
    },
    SHADING,
    HELPING_LINES,
  ],
});

export const SHADED_ROOMS: Layout = { body: roomsWithWalls(), file: roomsFile(ROOMS_WITH_WALLS) };

export const SHADED_NUMBERED_ROOMS: Layout = { body: numberedRooms(), file: roomsFile(NUMBERED_ROOMS) };

const dropWalls = ({ walls: _walls, ...blocks }: Blocks): Blocks => blocks;

/** For a genre in which a border that parts no two rooms means nothing. */
export const withoutWalls = ({ body, file }: Layout): Layout => ({
  body: {
    ...body,
    carries: body.carries.filter((name) => name !== 'walls'),
    read: (reader, grid) => dropWalls(body.read(reader, grid)),
  },
  file: {
    ...file,
    parts: (version) =>
      file.parts(version).map((part) => ({ ...part, read: (...place) => dropWalls(part.read(...place)) })),
  },
});
