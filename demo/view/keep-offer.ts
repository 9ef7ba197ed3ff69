import { carriedTo, changedFields } from '../model/choices'
import type { Values } from '../model/look'
import { titleOf } from '../model/presets'
import { find, setText } from './dom'

/** A new preset comes in its own look. Gives the function that offers to lay the look that was set aside over it. */
export function createKeepOffer(onKeep: (look: Values) => void): (tuned: string, aside: Values) => void {
  let offered: Values = {}
  find('#keep').addEventListener('click', () => {
    onKeep(offered)
    // The button goes, and the focus must not go with it.
    find('#layers select').focus({ preventScroll: true })
  })
  return (tuned, aside) => {
    offered = carriedTo(tuned, aside)
    const labels = changedFields(tuned, offered).map(({ label }) => label.split(',')[0].toLowerCase())
    find('#keep-offer').hidden = !labels.length
    setText(
      find('#keep-offer span'),
      `${titleOf(tuned)} has its own look. Before, you had set: ${labels.join(', ')}.`,
    )
  }
}
