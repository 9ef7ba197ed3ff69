import type { GivenOptions, TapTest } from '../../options/types'
import type { Fields } from '../attributes/fields'
import type { Report } from '../report'

/** One preset as a script. The build hands each only the optional parts that its preset has a use for. */
export interface MiniScript {
  /** That of the preset's export, and of the file. */
  name: string
  /** Those of the attributes that any script reads for this preset, whether or not this one can serve them. */
  names: readonly string[]
  /** None for the default look. */
  layer?: MiniLayer
  /** Only for a click preset. */
  buttons?: MiniButtons
}

export interface MiniLayer {
  /** Whether it can paint text, images and glow. */
  hasSprites: boolean
  /** Whether the field of that name is for `read`. */
  takes(name: string): boolean
  /** The preset, with those fields. */
  read(fields: Fields, report: Report): GivenOptions
}

export interface MiniButtons {
  serve(script: MiniScript): void
  /** Whether a tag asks for more than that its buttons work. */
  asksToStart(fields: Fields, isSetting: (name: string) => boolean): boolean
  firesAnywhere(fields: Fields): boolean
  /** Dresses the buttons of a tag, and starts its effect with the test of which clicks are for that. Gives the undo of both. */
  startTag(script: MiniScript, fields: Fields, start: (takesTap: TapTest) => () => void): () => void
}
