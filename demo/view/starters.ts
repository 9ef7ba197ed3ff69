import { create, find } from './dom'

/** A first click that shows what presets and layers can do. */
const STARTERS = {
  Stardust: ['stardust'],
  Party: ['fairyDust', 'confetti'],
  'New Year': ['sparks', 'fireworks'],
  Winter: ['snowfall', 'ring'],
  Spring: ['petals', 'hearts'],
  Night: ['fireflies', 'comet'],
  Aquarium: ['fizz', 'ripple'],
  Finale: ['cannons', 'fireworks'],
}

/** Gives the function that marks the starter, if any, that has these layers. */
export function createStarters(onChoose: (layers: string[]) => void): (layers: readonly string[]) => void {
  const buttons = Object.entries(STARTERS).map(([title, layers]) =>
    create('button', { type: 'button', value: layers.join(), onclick: () => onChoose(layers) }, title),
  )
  find('#starters').append(...buttons)
  return (layers) => {
    for (const button of buttons) button.ariaPressed = `${button.value === layers.join()}`
  }
}
