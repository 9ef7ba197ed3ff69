import { BubbleEffect } from '../library'
import { find, findAll } from './dom'

/** Milliseconds for which a row stays away. */
const ABSENCE = 1100

/** Each row dissolves on its button, and comes back by itself. */
export function createDustList(): void {
  for (const row of findAll('#chores li')) {
    const button = row.querySelector('button')!
    let isAway = false
    button.addEventListener('click', async () => {
      if (isAway) return
      isAway = true
      // A dissolved row cannot hold the focus, so the list keeps it meanwhile.
      const list = find('#chores')
      if (document.activeElement === button) list.focus({ preventScroll: true })
      await BubbleEffect.dissolve(row)
      await new Promise((resolve) => setTimeout(resolve, ABSENCE))
      await BubbleEffect.assemble(row)
      if (document.activeElement === list) button.focus({ preventScroll: true })
      isAway = false
    })
  }
}
