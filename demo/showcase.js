/* exported Showcase */

/** The parts of the page that only show off: the hero and the gallery. */
const Showcase = (() => {
  const titleOf = (preset) =>
    preset
      .replace(/[A-Z]/g, ' $&')
      .toLowerCase()
      .replace(/^./, (first) => first.toUpperCase())

  /** Gives the hero's effect. An effect rests by itself while its card is out of view. */
  function start(onChoose) {
    for (const preset of new Set(['soap', 'bubbles', ...Object.keys(BubbleEffect.presets)])) {
      const card = document.querySelector('#gallery').appendChild(document.createElement('li'))
      const element = card.appendChild(document.createElement('div'))
      const button = card.appendChild(document.createElement('button'))
      button.textContent = titleOf(preset)
      button.addEventListener('click', () => onChoose(preset))
      new BubbleEffect({ element, preset, autoplay: 'idle' })
    }
    return new BubbleEffect({ element: '#hero', preset: 'soap', intro: true, autoplay: 'idle' })
  }

  return { start, titleOf }
})()
