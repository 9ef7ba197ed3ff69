import { changedFields, lookOf, type Choices } from '../model/choices'
import type { Problem } from '../model/problems'

/** Milliseconds after which a host that does not answer counts as having no such image. */
const PATIENCE = 10000
/** Milliseconds for which an address must stand, so that each half-typed one is not asked for. */
const TYPING_PAUSE = 300

const MISSING =
  'No image loads from this address. Give its whole address, as in https://example.org/leaf.png.'

/** Gives the function that finds the images which are not known to load. `onVerdict` is told when one more is known. */
export function createImageChecks(onVerdict: () => void): (choices: Choices) => Problem[] {
  const verdicts = new Map<string, 'loading' | 'loaded' | 'missing'>()

  function load(address: string): void {
    if (verdicts.get(address) !== 'loading') return
    const image = new Image()
    const decide = (verdict: 'loaded' | 'missing'): void => {
      clearTimeout(timer)
      if (!verdicts.has(address)) return
      verdicts.set(address, verdict)
      onVerdict()
    }
    const timer = setTimeout(() => decide('missing'), PATIENCE)
    Object.assign(image, { onload: () => decide('loaded'), onerror: () => decide('missing'), src: address })
  }

  return (choices) => {
    const wanted = choices.layers.flatMap((preset) => {
      const look = lookOf(choices, preset)
      const field = changedFields(preset, look).find(({ name }) => name === 'image')
      const address = look.image?.trim()
      return field && address ? [{ preset, field, address }] : []
    })
    // One that has failed gets another try when it is typed again.
    for (const [address, verdict] of verdicts)
      if (verdict !== 'loaded' && !wanted.some((image) => image.address === address)) verdicts.delete(address)
    return wanted.flatMap(({ preset, field, address }) => {
      if (!verdicts.has(address)) {
        verdicts.set(address, 'loading')
        setTimeout(load, TYPING_PAUSE, address)
      }
      const verdict = verdicts.get(address)
      return verdict === 'loaded' ? [] : [{ preset, field, message: verdict === 'missing' ? MISSING : '' }]
    })
  }
}
