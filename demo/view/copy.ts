import { find } from './dom'

/** Milliseconds for which a button says that it has copied. */
const COPIED_TIME = 2000

/** Makes a button copy the text of `source`, and say so, to a screen reader too. */
export function copyOnClick(button: HTMLElement, source: HTMLElement): void {
  const [label, status] = [button.textContent, find('#copied')]
  let timer = 0
  button.addEventListener('click', async () => {
    try {
      await navigator.clipboard.writeText(source.textContent)
      button.textContent = 'Copied'
    } catch {
      // The clipboard is closed to pages that are not secure, such as one that a phone opens on the local network.
      getSelection()!.selectAllChildren(source)
      button.textContent = document.execCommand('copy') ? 'Copied' : 'Selected: copy it'
    }
    status.textContent = button.textContent
    clearTimeout(timer)
    timer = setTimeout(() => {
      button.textContent = label
      status.textContent = ''
    }, COPIED_TIME)
  })
}
