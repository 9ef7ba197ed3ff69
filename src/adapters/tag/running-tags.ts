import { native } from '../../basics/native'
import { codeOf } from './tag-arrivals'

/**
 * The tag of the script that is running. A module is not told its tag, and runs once for all that have its address,
 * so those are found by the address in a stack trace.
 */
export function runningTags(): HTMLScriptElement[] {
  const { currentScript } = native(document)
  if (currentScript) return currentScript instanceof HTMLScriptElement ? [currentScript] : []
  const { stack = '' } = new Error()
  // After the path comes a query, a fragment or the number of the line.
  const isInStack = (path: string): boolean => [...'?#:'].some((next) => stack.includes(path + next))
  const modules = [...native(document).querySelectorAll<HTMLScriptElement>('script[type=module][src]')]
  const found = modules.filter((tag) => isInStack(codeOf(tag)))
  // After a redirect, as to a CDN's latest version, only the file's name is still the tag's.
  return found.length ? found : modules.filter((tag) => isInStack(codeOf(tag).replace(/.*\//, '/')))
}
