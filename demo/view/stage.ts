import type { BubbleOptions } from '../../src/index'
import { BubbleEffect } from '../library'
import { OPTION_FIELDS } from '../model/fields'
import { defaultsOf, kindOf } from '../model/presets'
import { optionsOf, type Recipe } from '../model/recipe'
import { find, setText } from './dom'
import { motionOptions, whyStill } from './stillness'

export interface Stage {
  show(recipe: Recipe): void
  /** Runs it, whether it was paused, stopped or destroyed. */
  play(): void
}

/** `update` merges, so what a recipe leaves out has to be undone. */
const UNSET: BubbleOptions = Object.fromEntries(OPTION_FIELDS.map(({ name }) => [name, undefined]))

/** The page that an effect is meant for need not have this one's theme. */
function offerBackdrops(stage: HTMLElement): void {
  const button = find('#backdrop')
  const prefersDark = matchMedia('(prefers-color-scheme: dark)')
  const isDark = (): boolean => (stage.className ? stage.className === 'dark' : prefersDark.matches)
  const show = (): void => button.setAttribute('aria-pressed', `${isDark()}`)
  button.addEventListener('click', () => {
    stage.className = isDark() ? 'light' : 'dark'
    show()
  })
  prefersDark.addEventListener('change', show)
  show()
}

/** The effect that is being tuned, with the buttons that drive it. */
export function createStage(): Stage {
  const element = find('#stage')
  const pause = find<HTMLButtonElement>('#pause')
  const stop = find<HTMLButtonElement>('[data-call="stop"]')
  let recipe: Recipe = { presets: [], settings: {}, options: {} }
  let effect = createEffect()

  function createEffect(): BubbleEffect {
    const created = new BubbleEffect({ ...optionsOf(recipe), ...motionOptions(), element, autoplay: 'idle' })
    created.addEventListener('statechange', showState)
    return created
  }

  function showState(): void {
    const { state, pausedBy } = effect
    const needsClick = recipe.presets.length > 0 && recipe.presets.every((name) => kindOf(name) === 'burst')
    setText(find('#state'), pausedBy.length ? `${state} (${pausedBy.join(', ')})` : state)
    setText(
      find('#stage-hint'),
      whyStill(pausedBy) ?? (needsClick ? 'Click or tap here' : 'Move, click or touch here'),
    )
    pause.textContent = pausedBy.includes('user') ? 'Resume' : 'Pause'
    pause.disabled = stop.disabled = state === 'destroyed'
  }

  function play(): void {
    if (effect.state === 'destroyed') effect = createEffect()
    effect.resume()
    effect.start()
    showState()
    // Autoplay takes a while to come to its first burst.
    const [first] = recipe.presets
    if (kindOf(first) === 'burst') {
      const count = recipe.options.burst ?? defaultsOf('burst', [first])[0]
      effect.emit(element.clientWidth / 2, element.clientHeight * 0.6, count as number)
    }
  }

  find('[data-call="start"]').addEventListener('click', play)
  find('[data-call="destroy"]').addEventListener('click', () => effect.destroy())
  find('#arcade').addEventListener('click', () => BubbleEffect.arcade(element))
  offerBackdrops(element)
  stop.addEventListener('click', () => effect.stop())
  pause.addEventListener('click', () => (effect.pausedBy.includes('user') ? effect.resume() : effect.pause()))

  return {
    play,
    show(next) {
      // Weather lives long, and would go on showing the old choices.
      const hadWeather = recipe.presets.some((name) => kindOf(name) === 'weather')
      recipe = next
      effect.update({ ...UNSET, ...optionsOf(recipe) })
      if (hadWeather) effect.clear()
      showState()
    },
  }
}
