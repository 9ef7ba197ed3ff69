/** What is left of a distance after another with the same sign is taken from it. It never passes zero. */
export function cancelOut(distance: number, by: number): number {
  return distance * by > 0 ? Math.sign(distance) * Math.max(Math.abs(distance) - Math.abs(by), 0) : distance
}
