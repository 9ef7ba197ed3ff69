/** A list of `length` entries. `Array.from` is not to be trusted: Prototype and MooTools replace it. */
export function listOf<T>(length: number, make: (index: number) => T): T[] {
  const list: T[] = []
  for (let index = 0; index < length; index++) list.push(make(index))
  return list
}
