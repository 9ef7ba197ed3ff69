import { createBench } from './bench'
import { BubbleEffect, catalog } from './library'
import { namesAnyChoice } from './model/query'
import { withRawHashes } from './model/typed-link'
import { importWeight } from './snippets/snippet'
import { find } from './view/dom'
import { createGallery } from './view/gallery'
import { rotateHeadline } from './view/headline'
import { createShowcase } from './view/showcase'
import { explainStillness } from './view/stillness'

// Under the hero's words, which stand at z-index 1.
const hero = new BubbleEffect({
  element: '#hero',
  preset: [catalog.stardust, catalog.sand({ selector: '#hero .of-sand' })],
  autoplay: 'idle',
  zIndex: 0,
})
history.replaceState(history.state, '', withRawHashes(location))
const choose = createBench()
createShowcase()
createGallery((preset) => {
  choose([preset])
  find('.bench').scrollIntoView({ behavior: 'instant' })
  find('#layers select').focus({ preventScroll: true })
})
explainStillness(hero)
rotateHeadline(hero)
find('#least-weight').textContent = `From ${importWeight('bubble-effect/mini')}`

// A shared link opens on its look, wherever its sender was. After a reload or Back, the browser knows the place.
const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[]
if (arrival?.type === 'navigate' && namesAnyChoice(location.search)) {
  find('#playground').scrollIntoView({ behavior: 'instant' })
  location.replace('#playground')
}
