import type { NamedPreset } from '../../options/catalog'
import { flattenLayers } from '../../options/layers'
import { longForm } from '../../options/long-form'
import { SHAPE_NAMES } from '../attributes/attribute-names'
import { layerOf } from '../attributes/layer-fields'
import type { readShapeField } from '../attributes/shape-text'
import type { SortedFields } from '../attributes/sort-fields'
import { takes } from '../preset-settings'
import type { MiniLayer } from './script'

/** A preset with its settings. `readShapes` comes with one that can paint text and images. */
export function miniLayer(preset: NamedPreset, readShapes?: typeof readShapeField): MiniLayer {
  return {
    hasSprites: !!readShapes,
    takes: (name) => takes(preset, name) || (!!readShapes && SHAPE_NAMES.includes(name)),
    read(fields, report) {
      const look: Omit<SortedFields, 'options'> = { shapes: {}, settings: {} }
      for (const [name, field] of Object.entries(fields)) {
        try {
          if (readShapes && name !== 'font' && SHAPE_NAMES.includes(name))
            look.shapes[name] = readShapes(name, field)
          else look.settings[name] = { label: field.label, value: field.text }
        } catch (error) {
          report(error)
        }
      }
      return { preset: flattenLayers(layerOf(preset, look, report), longForm) }
    },
  }
}
