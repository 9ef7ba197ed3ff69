// Looks to make in the playground: a link, the controls to set after it, and the lightest script and entry that can play it.
export const FULL = 'bubble-effect.full.min.js'
const CORE = 'bubble-effect.min.js'
const [MAIN, MINI] = ['bubble-effect', 'bubble-effect/mini']
const HOSTILE = `["</script><!--<script><img src=x onerror=a()>'&amp;\\é{{`

/** With `apps`, its React and Vue snippets are run too. */
export const LOOKS = [
  {
    name: 'colours and sliders',
    // Few enough for both scripts to paint by canvas calls, since the pixel painter rounds in another way.
    values: { colors: 'hotpink; rgb(0, 128, 0) ff8800', lifespan: 3, size: 60, spacing: 5, burst: 0 },
    file: 'mini/bubbles.js',
    entry: MINI,
  },
  {
    name: 'options of the controller',
    values: { colorMode: 'drift', glow: 0.5, flip: 2, scatter: 20, orient: true, timeScale: 0.5, maxFps: 30 },
    file: CORE,
    entry: MAIN,
    apps: true,
  },
  { name: 'text that looks like markup', values: { shape: 'text', text: HOSTILE }, file: CORE, entry: MINI },
  {
    name: 'a look for each layer',
    query: '?preset=snowfall+fairyDust&fairyDust.colors=gold&fairyDust.size=30',
    values: { colors: 'teal' },
    file: FULL,
    entry: MINI,
    apps: true,
  },
]

export const MORE_LOOKS = [
  { name: 'streaks', values: { stretch: 0.2, opacity: 0.5 }, file: CORE, entry: MINI },
  {
    name: 'emoji under a query',
    query: '?preset=emoji',
    values: { text: '🍕,👩‍🚀', size: 75, media: '(width > 1px)' },
    file: 'mini/emoji.js',
    entry: MAIN,
  },
  { name: 'a path', query: '?preset=hearts', values: { shape: 'star' }, file: 'mini/hearts.js', entry: MINI },
  {
    name: 'quoted words',
    query: '?preset=words',
    values: { text: '"Olé", "amigo"' },
    file: 'mini/words.js',
    entry: MINI,
  },
  {
    name: 'weather',
    query: '?preset=petals',
    values: { density: '900', wind: '-80', duration: '9000ms' },
    file: 'mini/petals.js',
    entry: MINI,
  },
  {
    name: 'settings for each layer',
    query: '?preset=flag+snow+rainbow&snow.shape=text&snow.text=x&rainbow.length=40',
    values: { text: 'Grüße 🍕', font: 'italic "DejaVu Serif"' },
    file: FULL,
    entry: MINI,
  },
]
