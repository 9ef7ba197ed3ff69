import type { Choices } from '../model/choices'
import { find } from './dom'

type Backdrop = Choices['backdrop']

/** The page that an effect is meant for need not have this one's theme. Gives the function that shows a backdrop. */
export function createBackdropSwitch(onSwitch: (backdrop: Backdrop) => void): (backdrop: Backdrop) => void {
  const [stage, button] = [find('#stage'), find('#backdrop')]
  const prefersDark = matchMedia('(prefers-color-scheme: dark)')
  const isDark = (): boolean => (stage.className ? stage.className === 'dark' : prefersDark.matches)
  const showSwitch = (): void => button.setAttribute('aria-pressed', `${isDark()}`)
  button.addEventListener('click', () => onSwitch(isDark() ? 'light' : 'dark'))
  prefersDark.addEventListener('change', showSwitch)
  return (backdrop) => {
    stage.className = backdrop ?? ''
    showSwitch()
  }
}
