import { BubbleEffect } from '../library'
import { find } from './dom'

/** The first has the style sheet's colour. */
const FORECASTS = [
  { word: 'sunny', color: '' },
  { word: 'snowy', color: 'light-dark(#1b6fd1, #6fd0ff)' },
  { word: 'windy', color: 'light-dark(#0a8567, #6fe0b8)' },
  { word: 'rosy', color: 'light-dark(#c2258a, #ff6fb8)' },
]

/** A word that morphs into the next on its button. */
export function createForecast(): void {
  const output = find('#morph-example output')
  let turns = 0
  find('#morph-example .scene button').addEventListener('click', () => {
    const { word, color } = FORECASTS[++turns % FORECASTS.length]
    void BubbleEffect.morph(output, () => {
      output.textContent = word
      output.style.color = color
    })
  })
}
