import { BubbleEffect, type BubbleOptions } from '../library'
import { NO_CHOICES } from '../model/choices'
import { OPTION_FIELDS } from '../model/fields'
import { takes } from '../model/look'
import { defaultsOf, kindOf } from '../model/presets'
import { optionsOf, recipeOf, type Recipe } from '../model/recipe'
import { offerArcade } from './arcade'
import { find, findAll, setText } from './dom'
import { hintFor, stateInWords } from './stage-words'
import { motionOptions } from './stillness'

export interface Stage {
  /** Changes the effect that is there, and leaves it paused or stopped if it is. */
  show(recipe: Recipe): void
  /** Plays it from the start. */
  replay(): void
}

/** `update` merges, so what a recipe leaves out has to be undone. */
const UNSET: BubbleOptions = Object.fromEntries(OPTION_FIELDS.map(({ name }) => [name, undefined]))

/** Seconds after which every layer has ended by itself, if they all do. The effect would go on running with none. */
function ownDuration({ layers }: Recipe): number | undefined {
  const durations = defaultsOf(
    'duration',
    layers.map(({ preset }) => preset),
  ) as (number | undefined)[]
  return durations.every((duration) => duration !== undefined) ? Math.max(...durations) : undefined
}

/** Selectors and dates are meant for the user's own page. The stage has samples in their place, all year round. */
function stagedOptions(recipe: Recipe): BubbleOptions {
  const { layers, options } = recipe
  const onSamples = layers.map((layer) =>
    takes(layer.preset, 'selector')
      ? { ...layer, settings: { ...layer.settings, selector: `#stage [data-for~="${layer.preset}"]` } }
      : layer,
  )
  return {
    ...UNSET,
    duration: ownDuration(recipe),
    ...optionsOf({ layers: onSamples, options }),
    dates: undefined,
  }
}

function showSamples({ layers, options }: Recipe): void {
  const needs = [...layers.map(({ preset }) => preset), options.behind && 'behind']
  for (const sample of findAll('#stage [data-for]'))
    sample.hidden = !sample.dataset.for!.split(' ').some((need) => needs.includes(need))
}

/** The effect that is being tuned, with the buttons that drive it. */
export function createStage(): Stage {
  const element = find('#stage')
  const pause = find<HTMLButtonElement>('#pause')
  const start = find('[data-call="start"]')
  const stop = find<HTMLButtonElement>('[data-call="stop"]')
  let recipe = recipeOf(NO_CHOICES)
  let effect = createEffect()
  /** Weather lives long, and would go on showing earlier choices. */
  let hasOldWeather = false
  let isHalted = false

  function createEffect(): BubbleEffect {
    const created = new BubbleEffect({
      ...stagedOptions(recipe),
      ...motionOptions(),
      element,
      autoplay: 'idle',
    })
    created.addEventListener('statechange', showState)
    return created
  }

  function showState(): void {
    // Only a running effect fills the stage again.
    if (hasOldWeather && effect.state === 'running') {
      hasOldWeather = false
      effect.clear()
    }
    setText(find('#state'), stateInWords(effect))
    setText(find('#stage-hint'), hintFor(effect, recipe))
    pause.textContent = effect.pausedBy.includes('user') ? 'Resume' : 'Pause'
    const isOver = effect.state === 'destroyed' || effect.state === 'stopped'
    // A disabled button would drop the focus.
    if (isOver && [pause, stop].some((button) => button === document.activeElement))
      start.focus({ preventScroll: true })
    pause.disabled = stop.disabled = isOver
  }

  function replay(): void {
    effect.destroy()
    effect = createEffect()
    hasOldWeather = isHalted = false
    showState()
    // Autoplay takes a while to come to its first burst.
    const [{ preset, options }] = recipe.layers
    if (kindOf(preset) === 'burst') {
      const count = recipe.options.burst ?? options.burst ?? defaultsOf('burst', [preset])[0]
      effect.emit(element.clientWidth / 2, element.clientHeight * 0.6, count as number)
    }
  }

  function halt(call: 'stop' | 'destroy'): void {
    isHalted = true
    effect[call]()
    // What is in the air runs out, also after a pause.
    effect.resume()
  }

  start.addEventListener('click', replay)
  find('[data-call="destroy"]').addEventListener('click', () => halt('destroy'))
  stop.addEventListener('click', () => halt('stop'))
  pause.addEventListener('click', () => (effect.pausedBy.includes('user') ? effect.resume() : effect.pause()))
  offerArcade(find('#arcade'), element)

  return {
    replay,
    show(next) {
      if (JSON.stringify(next) === JSON.stringify(recipe)) return
      hasOldWeather ||= recipe.layers.some(({ preset }) => kindOf(preset) === 'weather')
      recipe = next
      showSamples(recipe)
      // One that ends by itself would have nothing to show of the change.
      const endsItself = effect.state === 'stopped' || next.layers.some(({ preset }) => preset === 'cannons')
      if (endsItself && !isHalted && !effect.pausedBy.includes('user')) return replay()
      effect.update(stagedOptions(recipe))
      showState()
    },
  }
}
