/* global Settings, Showcase, Snippets */

const $ = (selector) => document.querySelector(selector)
const form = $('#controls')
const SLIDER_TEXT = {
  lifespan: (value) => `${value} s`,
  size: (value) => `${value} px`,
  spacing: (value) => `one every ${value} px`,
  burst: (value) => `${value} a click`,
  timeScale: (value) => (value === '1' ? 'off' : `${value}× speed`),
}

for (const preset of Object.keys(BubbleEffect.presets))
  form.preset.add(new Option(Showcase.titleOf(preset), preset))

/** The amount grows to the right, while its option, the spacing, shrinks. Turns either into the other. */
const mirrored = ({ name, min, max }, value) => (name === 'spacing' ? `${+min + +max - value}` : value)

let settings = Settings.fromQuery(location.search, form)
let reducedMotion = 'respect'
let effect
let addressTimer

function showState() {
  const reasons = effect.pausedBy.join(', ')
  $('#state').value = reasons ? `${effect.state} (${reasons})` : effect.state
  $('#pause').textContent = effect.pausedBy.includes('user') ? 'Resume' : 'Pause'
  for (const button of document.querySelectorAll('#pause, [data-call="stop"]'))
    button.disabled = effect.state === 'destroyed'
}

function createEffect() {
  effect = new BubbleEffect({
    ...Settings.toOptions(settings),
    element: '#stage',
    autoplay: 'idle',
    reducedMotion,
  })
  effect.addEventListener('statechange', showState)
  showState()
}

/** Only when the settings come from elsewhere, or it would overwrite what is being typed. */
function showFields() {
  for (const name of ['shape', 'text', 'colors']) form[name].value = settings[name] ?? ''
}

function showControls() {
  form.preset.value = settings.preset ?? 'bubbles'
  $('#text-field').hidden = settings.shape !== 'text'
  for (const name of Settings.sliders) {
    const value = Settings.valueOf(name, settings)
    const text = SLIDER_TEXT[name]([value].flat().join('–'))
    form[name].disabled = !Settings.applies(name, settings.preset)
    form[name].value = mirrored(form[name], Settings.middleOf(value))
    form[name].ariaValueText = form[name].previousElementSibling.textContent = text
  }
}

function showSnippets() {
  const options = Settings.toOptions(settings)
  for (const [kind, code] of Object.entries(Snippets.write(options)))
    $(`[data-snippet="${kind}"]`).textContent = code
  $('#download').href = `../dist/${Snippets.scriptFile(options)}`
}

/** The sliders go back to the preset's own values; what the visitor has typed stays. */
function withPreset(preset) {
  const { colors, shape, text } = settings
  return { preset, colors, shape, text }
}

/** Takes new settings, unless the library refuses them. */
function change(next, typed = false) {
  const problem = Settings.problemWith(next)
  $('#problem').textContent = problem ?? ''
  if (problem) return
  const restored = Object.keys(Settings.toOptions(settings)).map((name) => [name, undefined])
  settings = Object.fromEntries(Object.entries(next).filter(([, value]) => value))
  effect.update({ ...Object.fromEntries(restored), ...Settings.toOptions(settings) })
  if (!typed) showFields()
  showControls()
  showSnippets()
  // Browsers refuse a history change for every step of a slider.
  clearTimeout(addressTimer)
  addressTimer = setTimeout(() => history.replaceState(null, '', `?${new URLSearchParams(settings)}`), 150)
}

async function copy(button) {
  const snippet = $(`[data-snippet="${button.dataset.copy}"]`)
  try {
    await navigator.clipboard.writeText(snippet.textContent)
    $('#copied').textContent = button.textContent = 'Copied'
  } catch {
    // The clipboard is closed to pages that are not secure.
    getSelection().selectAllChildren(snippet)
    $('#copied').textContent = button.textContent = 'Now press Ctrl+C'
  }
  setTimeout(() => (button.textContent = 'Copy'), 2000)
}

form.addEventListener('submit', (event) => event.preventDefault())
form.addEventListener('input', ({ target }) => {
  const { name } = target
  const value = mirrored(target, target.value)
  if (name) change(name === 'preset' ? withPreset(value) : { ...settings, [name]: value }, true)
})
$('#add-color').addEventListener('change', ({ target }) =>
  change({ ...settings, colors: [settings.colors, target.value].filter(Boolean).join(', ') }),
)
$('#reset').addEventListener('click', () => change({}))
$('#pause').addEventListener('click', () =>
  effect.pausedBy.includes('user') ? effect.resume() : effect.pause(),
)
$('#arcade').addEventListener('click', () => BubbleEffect.arcade('#stage'))
for (const button of document.querySelectorAll('[data-copy]'))
  button.addEventListener('click', () => copy(button))
for (const button of document.querySelectorAll('[data-call]')) {
  const { call } = button.dataset
  button.addEventListener('click', () =>
    call === 'start' && effect.state === 'destroyed' ? createEffect() : effect[call](),
  )
}

const hero = Showcase.start((preset) => {
  change({ preset })
  $('#playground').scrollIntoView()
  form.preset.focus({ preventScroll: true })
})

function showNotice() {
  $('#reduced-motion').hidden = !hero.pausedBy.includes('reduced-motion')
}
hero.addEventListener('statechange', showNotice)
$('#show-anyway').addEventListener('click', () => {
  reducedMotion = 'ignore'
  for (const instance of BubbleEffect.instances) instance.update({ reducedMotion })
})

createEffect()
showFields()
showControls()
showSnippets()
showNotice()
