/**
 * Call it before a row is removed. If the row has the focus, that goes to the next row's button, else to
 * that of the one before, else to `fallback`.
 */
export function passFocusOn(row: HTMLElement, fallback: HTMLElement): void {
  if (!row.contains(document.activeElement)) return
  const neighbor = row.nextElementSibling ?? row.previousElementSibling
  ;(neighbor?.querySelector('button') ?? fallback).focus({ preventScroll: true })
}
