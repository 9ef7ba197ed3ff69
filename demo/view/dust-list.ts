import { BubbleEffect } from '../library'
import { find, findAll } from './dom'
import { passFocusOn } from './row-focus'

/** Milliseconds for which a row stays away. */
const ABSENCE = 1100

/** Each row dissolves on its button, and comes back by itself. */
export function createDustList(): void {
  const list = find('#chores')
  for (const row of findAll('#chores li')) {
    const button = row.querySelector('button')!
    button.addEventListener('click', async () => {
      passFocusOn(row)
      row.inert = true
      await BubbleEffect.dissolve(row)
      await new Promise((resolve) => setTimeout(resolve, ABSENCE))
      await BubbleEffect.assemble(row)
      row.inert = false
      if (document.activeElement === list) button.focus({ preventScroll: true })
    })
  }
}
