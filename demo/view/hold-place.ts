/**
 * Call it on `popstate`. A browser then goes to the address's hash, even if that is as it was, and takes the scroll
 * position and the focus there. This undoes both unseen.
 */
export function holdPlace(): void {
  const [top, focused] = [scrollY, document.activeElement as HTMLElement]
  requestAnimationFrame(() => {
    focused.focus({ preventScroll: true })
    scrollTo({ top, behavior: 'instant' })
  })
}
