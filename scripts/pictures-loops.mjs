// The moving pictures of particles.
import { encodeGif } from './pictures-encode.mjs'
import { FPS } from './pictures-stage.mjs'

/** CSS pixels of the README's small pictures. */
export const [WIDTH, HEIGHT] = [480, 240]

/** Runs in the page. Each lap is drawn by a new effect with the same seed, so the last frame leads into the first. */
function flyOn(frame, framesInLap, fps) {
  const angle = (frame / framesInLap) * 2 * Math.PI
  const point = {
    x: innerWidth * (0.5 - 0.41 * Math.cos(angle)),
    y: innerHeight * (0.66 + 0.19 * Math.sin(2 * angle)),
  }
  window.arrow.style.translate = `${point.x}px ${point.y}px`
  if (window.lap) Object.assign(window.lap.emitter, point)
  window.step(1, 1000 / fps)
  if (frame % framesInLap) return
  window.lap?.stop()
  window.lap = new BubbleEffect({
    colors: ['hotpink', 'gold'],
    lifespan: 2,
    size: [10, 22],
    seed: 4,
    quality: 'full',
  })
  Object.assign(window.lap.emitter, point)
}

async function recordBubbles(stage) {
  const framesInLap = 4 * FPS
  await stage.open(['dark'], 720, 260)
  const shots = []
  // The first lap fills the stage, and is not kept.
  for (let frame = 0; frame < 2.5 * framesInLap; frame++) {
    await stage.run(flyOn, frame, framesInLap, FPS)
    if (frame >= 1.5 * framesInLap) shots.push(await stage.shoot())
  }
  return encodeGif(shots, FPS, { colors: 24 })
}

async function recordConfetti(stage) {
  // Confetti flies higher than so small a picture.
  const zoom = 1.7
  const markup =
    '<button style="position:fixed;left:50%;bottom:28px;translate:-50%;padding:14px 34px;border-radius:14px;font:bold 24px sans-serif">Celebrate</button>'
  await stage.open(['dark'], WIDTH * zoom, HEIGHT * zoom, { ratio: 1 / zoom, markup })
  const before = await stage.film(0.4)
  await stage.run(() => void BubbleEffect.burst('button', { preset: 'confetti', seed: 4, quality: 'full' }))
  return encodeGif([...before, ...(await stage.film(4.3))], FPS)
}

/** Snow on each panel, once it has filled the view. */
async function filmSnow(stage, settings, seconds) {
  await stage.run((settings) => {
    const preset = BubbleEffect.presets.snowfall(settings)
    for (const element of document.querySelectorAll('section'))
      new BubbleEffect({ element, preset, seed: 4, quality: 'full' })
  }, settings)
  await stage.step(2 * FPS)
  return stage.film(seconds)
}

async function recordSnowfall(stage) {
  const markup = '<div class="middle" style="font:italic 40px serif">Let it snow</div>'
  await stage.open(['dark'], WIDTH, HEIGHT, { markup })
  return encodeGif(await filmSnow(stage, { density: 900 }, 4), FPS, { colors: 15, overlap: FPS })
}

/** No still picture shows wind. */
async function recordWind(stage) {
  await stage.open(['light', 'dark'], WIDTH / 2, 190)
  return encodeGif(await filmSnow(stage, { density: 900, wind: 150 }, 2.6), FPS, { overlap: 0.6 * FPS })
}

export const LOOPS = {
  'bubbles.gif': recordBubbles,
  'confetti.gif': recordConfetti,
  'snowfall.gif': recordSnowfall,
  'wind.gif': recordWind,
}
