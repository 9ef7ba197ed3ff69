import { catalog } from '../library'
import { BURSTS, DOT_PITCH, EXAMPLES, RING_OPTIONS } from '../snippets/examples'
import { burstAttributes } from '../snippets/markup'
import { find } from './dom'
import { createDustList } from './dust-list'
import { createForecast } from './forecast'
import { playOnceSeen } from './play-once-seen'
import { createSnippetCard } from './snippet-card'

/** Flakes per million px². An example is far smaller than a page. */
const SNOW_DENSITY = 1100

/** The examples of particles that touch the page, each with its snippet. */
export function createShowcase(): void {
  for (const [name, snippet] of Object.entries(EXAMPLES)) createSnippetCard(name)(snippet)
  for (const [name, recipe] of Object.entries(BURSTS))
    for (const attribute of burstAttributes(recipe))
      find(`#${name}-example .scene button`).setAttribute(...attribute)

  createDustList()
  createForecast()
  playOnceSeen(find('#dots-example .scene'), {
    preset: catalog.sand({ selector: '#dots-example .logo', dots: DOT_PITCH }),
  })
  playOnceSeen(find('#snowdrift-example .scene'), {
    preset: catalog.snowdrift({ selector: '#snowdrift-example .card', density: SNOW_DENSITY }),
  })
  playOnceSeen(find('#ring-example .scene'), { ...RING_OPTIONS, preset: catalog.ring, autoplay: 'idle' })
  playOnceSeen(find('#sand-example .scene'), {
    preset: catalog.sand({ selector: '#sand-example .sample' }),
  })

  const count = find('#cart output')
  find('#coins-example .scene button').addEventListener(
    'click',
    () => (count.textContent = `${+count.textContent + 1}`),
  )
}
