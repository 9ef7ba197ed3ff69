import { fadeOut, scaleTo, sequence } from '../../actions/index'
import type { BubbleOptions } from '../../options/types'
import { defineCursor } from './define'
import { withPicture } from './picture'
import { sprinkle } from './sprinkle'
import type {
  BubbleCursorOptions,
  EmojiCursorOptions,
  FairyDustCursorOptions,
  GhostCursorOptions,
  SnowflakeCursorOptions,
} from './types'
import { colorOf, colorsOf, FRAMES_PER_SECOND, numberOf, textsOf } from './values'

/** Milliseconds. */
const LONGEST_DELAY = 60000

function shrinkingText(text: string[], size: number): BubbleOptions {
  return {
    shape: { text, font: 'serif' },
    size,
    life: scaleTo(1, 0),
    lifespan: [1.33, 2.32],
    wobble: 0,
    behavior: sprinkle(),
  }
}

/** Small outlined bubbles that rise and grow. */
export const bubbleCursor = /* @__PURE__ */ defineCursor<BubbleCursorOptions>(
  ({ fillColor, strokeColor }) => ({
    colors: colorOf(fillColor, '#e6f1f7'),
    strokeColor: colorOf(strokeColor, '#3a92c5'),
    behavior: sprinkle(),
  }),
)

/** Coloured asterisks that sprinkle down. */
export const fairyDustCursor = /* @__PURE__ */ defineCursor<FairyDustCursorOptions>(
  ({ colors, fairySymbol }) => ({
    ...shrinkingText(textsOf([fairySymbol], ['*']), 21),
    colors: colorsOf(colors, ['#d61c59', '#e7d84b', '#1b8798']),
    lifespan: [1, 1.48],
    speed: [56, 98],
    angle: [158, 202],
    gravity: 72,
  }),
)

/** Emoji that drop and shrink. */
export const emojiCursor = /* @__PURE__ */ defineCursor<EmojiCursorOptions>(({ emoji, delay }) => {
  const pause = numberOf(delay, 16, 0, LONGEST_DELAY) / 1000
  return {
    ...shrinkingText(textsOf(emoji, ['😀', '😂', '😆', '😊']), 21),
    speed: [50, 75],
    angle: [153, 207],
    gravity: 180,
    behavior: sprinkle({ pause: () => pause }),
  }
})

/** Snowflakes that spin as they drift down. */
export const snowflakeCursor = /* @__PURE__ */ defineCursor<SnowflakeCursorOptions>(() => ({
  ...shrinkingText(['❄️'], 12),
  speed: [62, 122],
  angle: [161, 199],
  gravity: -6,
  wobble: 1,
  spin: -120,
}))

/** Still copies of an arrow, or of an image, that fade along the pointer's path. */
export const ghostCursor = /* @__PURE__ */ defineCursor<GhostCursorOptions>((options, update) => {
  const least = numberOf(options.minDelay, 5, 0, LONGEST_DELAY) / 1000
  const most = numberOf(options.maxDelay, 50, 0, LONGEST_DELAY) / 1000
  const pause = (random: number): number => (options.randomDelay ? least + (most - least) * random : 0)
  return withPicture(options.image, update, (picture) => ({
    ...picture.look,
    lifespan: numberOf(options.lifeSpan, 40, 1, 1800) / FRAMES_PER_SECOND,
    speed: 0,
    gravity: 0,
    wobble: 0,
    life: sequence(scaleTo(0, picture.scale), fadeOut(1)),
    behavior: sprinkle({ pause, offset: picture }),
  }))
})
