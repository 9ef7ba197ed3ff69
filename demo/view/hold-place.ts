/** Call it on `popstate`. A browser then scrolls to the address's hash, even if that is as it was; this undoes it unseen. */
export function holdPlace(): void {
  const top = scrollY
  requestAnimationFrame(() => scrollTo({ top, behavior: 'instant' }))
}
