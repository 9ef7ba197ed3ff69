/** Splits text into what a reader sees as characters. */
export function graphemes(text: string): string[] {
  // In a browser that is too old, a throw would stop the script of the page that called us.
  if (!Intl.Segmenter) return [text]
  return [...new Intl.Segmenter().segment(text)].map(({ segment }) => segment)
}
