import type { NamedPreset } from '../../options/catalog'
import type { readShapeField } from '../attributes/shape-text'

/** One preset as a script. The build hands each only the optional parts that its preset has a use for. */
export interface MiniScript {
  /** That of the preset's export, and of the file. */
  name: string
  preset: NamedPreset
  /** Reads text and images. It comes with a preset that can paint them, and glow. */
  readShapes?: typeof readShapeField
  /** Makes burst buttons work. It comes with a click preset. */
  serveButtons?(script: MiniScript): void
}
