/**
 * Optional code that only some looks need, handed to a layer as a value. Parts add up by spreading.
 * This type is opaque. Code that uses a part extends it with the optional fields that it looks for.
 */
export interface Part {
  /** It has nothing for users to read. */
  readonly opaque?: never
}
