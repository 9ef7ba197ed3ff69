export { characterCursor } from './characters'
export { clockCursor } from './clock'
export { textFlag } from './flag'
export { antsCursor, followingDotCursor, springyEmojiCursor } from './followers'
export { bubbleCursor, emojiCursor, fairyDustCursor, ghostCursor, snowflakeCursor } from './particles'
export { rainbowCursor, trailingCursor } from './tails'
export type {
  AntsCursorOptions,
  BubbleCursorOptions,
  CharacterCursorOptions,
  ClockCursorOptions,
  CursorEffectResult,
  DefaultOptions,
  EmojiCursorOptions,
  FairyDustCursorOptions,
  FollowingDotCursorOptions,
  GhostCursorOptions,
  RainbowCursorOptions,
  SnowflakeCursorOptions,
  SpringyEmojiCursorOptions,
  TextFlagOptions,
  TrailingCursorOptions,
} from './types'
