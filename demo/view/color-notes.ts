import { colorNotesOf } from '../model/color-notes'
import type { Recipe } from '../model/recipe'
import { find, setText } from './dom'

/** Says what the colours need of a page: those of the tuned layer under their field, and all above the snippets. */
export function showColorNotes(recipe: Recipe, tuned: string): void {
  setText(find('#color-notes'), colorNotesOf(recipe, tuned))
  setText(find('#page-notes'), colorNotesOf(recipe))
}
