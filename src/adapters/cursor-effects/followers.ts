import { ants, dot, springy } from '../../presets/index'
import { defineCursor } from './define'
import { followingTaps } from './taps'
import type { AntsCursorOptions, FollowingDotCursorOptions, SpringyEmojiCursorOptions } from './types'
import { colorOf, numberOf, textsOf } from './values'

/** The `speed` at which its ants walk as fast as ours. */
const USUAL_SPEED = 1.2

/** A translucent disc that glides after the pointer. */
export const followingDotCursor = /* @__PURE__ */ defineCursor<FollowingDotCursorOptions>(({ color }) => ({
  preset: followingTaps(dot()),
  colors: colorOf(color, '#323232a6'),
}))

/** An elastic string of emoji that dangles from the pointer. */
export const springyEmojiCursor = /* @__PURE__ */ defineCursor<SpringyEmojiCursorOptions>(({ emoji }) => ({
  preset: springy,
  shape: { text: textsOf([emoji], ['🤪']), font: 'serif' },
  size: 16,
}))

/** Ants that wander, and fall in line behind the pointer. */
export const antsCursor = /* @__PURE__ */ defineCursor<AntsCursorOptions>((options) => ({
  preset: ants({
    count: numberOf(options.numberOfAnts, 20, 1, 200),
    range: numberOf(options.followRange, 60, 0, 10000),
  }),
  colors: colorOf(options.color, '#4a2c0a'),
  size: 11,
  timeScale: numberOf(options.speed, USUAL_SPEED, 0, 100) / USUAL_SPEED,
}))
