// A quarter turn would stand the boxes of a 6x6 board on end.
export const turns = false;
