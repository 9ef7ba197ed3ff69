/** Splits text into what a reader sees as characters. A browser without `Intl.Segmenter` gets code points. */
export function graphemes(text: string): string[] {
  if (!Intl.Segmenter) return [...text]
  return [...new Intl.Segmenter().segment(text)].map(({ segment }) => segment)
}
