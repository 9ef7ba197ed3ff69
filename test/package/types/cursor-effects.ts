// A program written for cursor-effects. It is checked as it stands, and again with the import changed.
import * as cursors from 'cursor-effects'
import type * as Declared from './node_modules/cursor-effects/types'

const element = document.body
const colors = ['red', 'blue'] as const

const bubble: cursors.BubbleCursorOptions = { element }
const snowflake: cursors.SnowflakeCursorOptions = { element: document.querySelector('p') ?? undefined }
const character: cursors.CharacterCursorOptions = {
  characters: ['a'],
  colors,
  cursorOffset: { x: 1, y: 2 },
  font: '15px serif',
  characterLifeSpanFunction: () => 80,
  initialCharacterVelocityFunction: () => ({ x: 1, y: 2 }),
  characterScalingFunction: () => 1,
  characterNewRotationDegreesFunction: (age, lifeSpan) => lifeSpan - age,
}
const clock: cursors.ClockCursorOptions = { dateColor: 'red', theDays: ['So'], theMonths: ['Jan'] }
const emoji: cursors.EmojiCursorOptions = { emoji: ['a'], delay: 25 }
const fairyDust: cursors.FairyDustCursorOptions = {}
const dot: cursors.FollowingDotCursorOptions = { color: 'red' }
const ghost: cursors.GhostCursorOptions = { randomDelay: true, minDelay: 1, maxDelay: 2, image: 'a.png' }
const rainbow: cursors.RainbowCursorOptions = { length: 300, size: 4 }
const springy: cursors.SpringyEmojiCursorOptions = { emoji: 'a' }
const flag: cursors.TextFlagOptions = { text: 'a', color: 'red', size: 1, font: 'serif', textSize: 9, gap: 9 }
const trailing: cursors.TrailingCursorOptions = { particles: 15, rate: 0.8, baseImageSrc: 'a.png' }

fairyDust.colors = rainbow.colors = colors
export const read = [character.characterScalingFunction?.(), dot.color?.trim(), bubble.element?.style]

const results: cursors.CursorEffectResult[] = [
  cursors.bubbleCursor(bubble),
  cursors.characterCursor(character),
  cursors.clockCursor(clock),
  cursors.emojiCursor(emoji),
  cursors.fairyDustCursor(fairyDust),
  cursors.followingDotCursor(dot),
  cursors.ghostCursor(ghost),
  cursors.rainbowCursor(rainbow),
  cursors.snowflakeCursor(snowflake),
  cursors.springyEmojiCursor(springy),
  cursors.textFlag(flag),
  cursors.trailingCursor(trailing),
  cursors.trailingCursor() satisfies ReturnType<typeof cursors.bubbleCursor>,
]
for (const result of results) result.destroy()

// Each function can stand in for the one that cursor-effects declares.
export const all: typeof Declared = cursors

// @ts-expect-error: no number
cursors.rainbowCursor({ length: 'long' })
// @ts-expect-error: no option
cursors.rainbowCursor({ lenght: 3 })
