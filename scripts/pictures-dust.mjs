// The pictures of dust and sand.
import { encodeGif, shrinkPng } from './pictures-encode.mjs'
import { HEIGHT, WIDTH } from './pictures-loops.mjs'
import { FPS } from './pictures-stage.mjs'

const STYLE = `<style>
  article { display: flex; gap: 16px; width: 280px; margin: 70px 30px 0 0; padding: 16px; border-radius: 14px; background: var(--card) }
  article svg { flex: none; border-radius: 10px; background: linear-gradient(#ff4d8d, #ffb01f 70%) }
  article button { margin-top: 10px }
  h1 { margin: 0; font-size: 72px; line-height: 1.2 }
  em { color: #ff3d96; font-style: normal }
  ul { width: 230px; margin: 52px auto 0; padding: 0 }
  li { display: flex; gap: 12px; align-items: center; margin-bottom: 8px; padding: 8px; border-radius: 12px; background: #34426b; font-weight: bold }
  li i { width: 28px; height: 28px; border-radius: 8px }
</style>`
const centered = (content) => `${STYLE}<div class="middle">${content}</div>`

const CARD = `<article>
  <svg width="92" height="110"><circle cx="58" cy="46" r="17" fill="#fff3c4"/><path d="M0 88l28-34 26 30 14-12 24 22v16H0z" fill="#0d9b8a"/></svg>
  <div><b>Mountain hut</b><br>Two nights above the clouds, with breakfast.<br><button>Remove</button></div>
</article>`
const LOGO = `<h1 style="display:flex;gap:14px;align-items:center;font-size:128px;line-height:1">
  <svg width="132" height="132" viewBox="0 0 32 32">
    <circle cx="12" cy="20" r="11" fill="#7c4dff"/><circle cx="25" cy="8" r="6.5" fill="#ff3d96"/><circle cx="28" cy="22" r="3.6" fill="#ffb01f"/>
  </svg>fizz
</h1>`
const ROWS = [
  ['#ff4d8d', 'Water the ferns'],
  ['#ffb01f', 'Buy lemons'],
  ['#2fc4ff', 'Book the ferry'],
].map(([color, text]) => `<li><i style="background:${color}"></i>${text}</li>`)

/** The browser paints a look's picture in real time. This gives it that time, in frames that take none. */
const letPaint = (stage) =>
  stage.run(async () => {
    for (let turn = 0; turn < 20; turn++) {
      await new Promise((resolve) => setTimeout(resolve, 50))
      window.step(1, 0)
    }
  })

/** Slides are the browser's own animations, which `step` does not turn. Runs in the page, and makes it turn them. */
function takeAnimations() {
  const { animate } = Element.prototype
  const { step } = window
  const held = new Set()
  Element.prototype.animate = function (...given) {
    const animation = animate.apply(this, given)
    if (!animation.effect.getComputedTiming().endTime) return animation
    animation.playbackRate = 0
    held.add(animation)
    return animation
  }
  window.step = (frames, milliseconds) => {
    for (const animation of held) {
      if (animation.playState !== 'running') continue
      animation.currentTime += frames * milliseconds
      if (animation.currentTime < animation.effect.getComputedTiming().endTime) continue
      animation.playbackRate = 1
      animation.finish()
    }
    return step(frames, milliseconds)
  }
}

/** Makes a change in the page, and films the seconds after it. */
async function filmChange(stage, seconds, ...change) {
  await stage.run(...change)
  await letPaint(stage)
  return stage.film(seconds)
}

async function recordDissolve(stage) {
  await stage.open(['light', 'dark'], 440, 270, { ratio: 1.5, markup: centered(CARD) })
  await stage.run(() => {
    for (const card of document.querySelectorAll('article')) BubbleEffect.dissolve(card, { duration: 1.5 })
  })
  await letPaint(stage)
  await stage.step(24)
  return shrinkPng(await stage.shoot())
}

async function recordList(stage) {
  await stage.open(['dark'], WIDTH, HEIGHT, { markup: `${STYLE}<ul id="list">${ROWS.join('')}</ul>` })
  await stage.run(takeAnimations)
  await stage.run(() => void BubbleEffect.autoDust(window.list))
  await letPaint(stage)
  const shots = [
    await stage.film(0.6),
    await filmChange(stage, 2, () => window.list.children[1].remove()),
    await filmChange(stage, 1.6, (row) => window.list.insertAdjacentHTML('beforeend', row), ROWS[1]),
    await filmChange(stage, 0.9, () => window.list.prepend(window.list.lastChild)),
    await filmChange(stage, 0.6, () => window.list.prepend(window.list.children[1])),
  ]
  return encodeGif(shots.flat(), FPS, { colors: 31 })
}

async function recordMorph(stage) {
  const headline = '<h1 style="text-align:center"><small style="font-size:36px">Make it</small><br>'
  await stage.open(['dark'], WIDTH, HEIGHT, {
    markup: centered(`${headline}<em id="word" style="display:inline-block">lighter</em></h1>`),
  })
  const change = (textContent, color) =>
    void BubbleEffect.morph(window.word, () => {
      window.word.textContent = textContent
      window.word.style.color = color
    })
  const shots = [
    await stage.film(0.6),
    await filmChange(stage, 1.9, change, 'sparkle', '#ffb01f'),
    await filmChange(stage, 1.9, change, 'flow', '#2fc4ff'),
    await filmChange(stage, 1.3, change, 'lighter', ''),
  ]
  return encodeGif(shots.flat(), FPS, { colors: 31 })
}

/** Sweeps through each panel's `h1`, from one share of the panel's width to another. */
async function recordSweep(stage, content, settings, [from, to]) {
  const [width, height, frames] = [520, 220, 14]
  await stage.open(['light', 'dark'], width, height, { ratio: 1.5, markup: centered(content) })
  await stage.run((settings) => {
    window.effects = [...document.querySelectorAll('section')].map((element) => {
      const preset = BubbleEffect.presets.sand({ selector: `.${element.className} h1`, ...settings })
      return new BubbleEffect({ element, preset, seed: 4, quality: 'full' })
    })
  }, settings)
  for (let frame = 0; frame < frames; frame++) {
    const along = frame / frames
    const point = { x: width * (from + (to - from) * along), y: height / 2 + 16 * Math.sin(along * 9) }
    await stage.run((point) => window.effects.forEach(({ emitter }) => Object.assign(emitter, point)), point)
    await stage.step(1)
    if (frame < 3) await letPaint(stage)
  }
  return shrinkPng(await stage.shoot())
}

export const DUST_PICTURES = {
  'dissolve.png': recordDissolve,
  'list.gif': recordList,
  'morph.gif': recordMorph,
  'sand.png': (stage) => recordSweep(stage, '<h1>Made of <em>sand</em></h1>', {}, [0.52, 0.86]),
  'dots.png': (stage) => recordSweep(stage, LOGO, { dots: 6, radius: 64 }, [0.7, 0.88]),
}
