/** Of red, green and blue from 0 to 255. */
export function isDark([red, green, blue]: readonly number[]): boolean {
  return 0.3 * red + 0.59 * green + 0.11 * blue < 110
}
