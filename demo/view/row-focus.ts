/**
 * Call it before a row is removed or dissolved. If the row has the focus, that goes to the next row's button, else to
 * that of the one before, else to the list, which needs a `tabindex`. Inert rows are on their way out, and do not count.
 */
export function passFocusOn(row: HTMLElement): void {
  if (!row.contains(document.activeElement)) return
  const list = row.parentElement!
  const rows = [...list.querySelectorAll(':scope > :not([inert])')]
  const index = rows.indexOf(row)
  const neighbor = rows[index + 1] ?? rows[index - 1]
  ;(neighbor?.querySelector('button') ?? list).focus({ preventScroll: true })
}
