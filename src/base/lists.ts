// In Node 20, `flat`, `flatMap` and `Array.from` take some ten times as long as a loop. These are for code that runs often.

export function flattened<Item>(lists: readonly (readonly Item[])[]): Item[] {
  const items: Item[] = [];
  for (const list of lists) for (let index = 0; index < list.length; index++) items.push(list[index]);
  return items;
}

export function listOf<Item>(length: number, itemAt: (index: number) => Item): Item[] {
  const items: Item[] = [];
  for (let index = 0; index < length; index++) items.push(itemAt(index));
  return items;
}
