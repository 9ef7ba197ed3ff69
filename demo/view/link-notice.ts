import { find, setText } from './dom'

/** Says what was left out of a link, or nothing. The control that is in use stays where it is in the view. */
export function showRefusals(refusals: readonly string[]): void {
  const notice = find('#link-problem')
  if (notice.hidden && !refusals.length) return
  const focused = document.activeElement!
  const { top } = focused.getBoundingClientRect()
  notice.hidden = !refusals.length
  setText(find('#link-problem span'), refusals.join(' '))
  scrollBy({ top: focused.getBoundingClientRect().top - top, behavior: 'instant' })
}
