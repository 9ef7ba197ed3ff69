import { bundle } from './bundle.js'
import { takeClock } from './clock.js'

let script

/** Opens a page whose frames are turned by hand, with the exports of both-entries.js as globals. */
export async function openWithEntries(tab, body = '') {
  script ??= `${bundle('both-entries.js')};Object.assign(window, bundled);(${takeClock})()`
  tab.routes.set('/entries.js', { body: script })
  await tab.open(`<body style="margin:0">${body}`, { script: '<script src="/entries.js"></script>' })
}
