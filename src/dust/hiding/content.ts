import { native } from '../../basics/native'

/** Characters of an element's text that are compared. */
const LONGEST_TEXT = 5000

/** What an element says and shows. */
export interface Content {
  text: string
  pictures: string
}

export function contentOf(element: Element): Content {
  const own = native(element)
  const holders = 'img,use,input,textarea'
  const parts = [
    ...(own.matches(holders) ? [element] : []),
    ...own.querySelectorAll(holders),
  ] as HTMLInputElement[]
  return {
    text: `${own.shadowRoot?.textContent ?? ''}${own.textContent}${parts.map(({ value }) => value ?? '').join(' ')}`
      .slice(0, LONGEST_TEXT)
      .trim(),
    pictures: parts.map((part) => part.getAttribute('src') ?? part.getAttribute('href') ?? '').join(''),
  }
}

export function isSameContent(first: Content, second: Content): boolean {
  return first.text === second.text && first.pictures === second.pictures
}

/** Whether half of the text is new, or with no text, the picture. Numbers tick, and count only where there are no words. */
export function isMostlyNew(before: Content, after: Content): boolean {
  const pattern = /\p{L}/u.test(before.text + after.text)
    ? /\p{Ideographic}|[^\s\p{N}\p{P}]+/gu
    : /[^\s\p{P}]+/gu
  const [old, now] = [before, after].map(({ text }): string[] => text.match(pattern) ?? [])
  const length = (words: string[]): number => words.join('').length
  const whole = Math.max(length(old), length(now))
  const known = new Set(old)
  return whole
    ? length(now.filter((word) => known.has(word))) <= whole / 2
    : before.pictures !== after.pictures
}
