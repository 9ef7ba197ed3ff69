import { useMemo } from 'react'
import { autoDust, type AutoDustOptions } from '../../dust/auto-dust'

/** Gives a ref for a list whose changes get dust: `<ul ref={useDust()}>`. With `false` it is off. */
export function useDust(options: AutoDustOptions | false = {}): (element: Element | null) => void {
  // React calls a ref anew whenever it is another function, so this one changes only with the options' values.
  return useMemo(() => {
    let stop: (() => void) | undefined
    return (element) => {
      stop?.()
      stop = element && options !== false ? autoDust(element, options) : undefined
    }
  }, [JSON.stringify(options)])
}
