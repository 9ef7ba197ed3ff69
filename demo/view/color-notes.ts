import { colorNotesOf } from '../model/color-notes'
import type { Recipe } from '../model/recipe'
import { find, setText } from './dom'

/**
 * Milliseconds for which typing must rest, so that `#ff00` gets no note on its way to `#ff0000`. Waiting until the field
 * is left would move a Copy button from under the press that leaves it.
 */
const TYPING_PAUSE = 600

/** Gives the function that says what the colours need of a page: the tuned layer's under their field, and all above the snippets. */
export function createColorNotes(): (recipe: Recipe, tuned: string, isTyping: boolean) => void {
  let timer = 0
  return (recipe, tuned, isTyping) => {
    const show = (): void => {
      setText(find('#color-notes'), colorNotesOf(recipe, tuned))
      setText(find('#page-notes'), colorNotesOf(recipe))
    }
    clearTimeout(timer)
    if (isTyping) timer = setTimeout(show, TYPING_PAUSE)
    else show()
  }
}
