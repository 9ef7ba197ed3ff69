export type CursorEffectResult = { destroy(): void }

export type DefaultOptions = {
  /** The wrapper. Default: the page. */
  element?: HTMLElement
  zIndex?: number | string
}

export type BubbleCursorOptions = DefaultOptions & { fillColor?: string; strokeColor?: string }

export type SnowflakeCursorOptions = DefaultOptions

export type FairyDustCursorOptions = DefaultOptions & { colors?: readonly string[]; fairySymbol?: string }

export type EmojiCursorOptions = DefaultOptions & {
  emoji?: readonly string[]
  /** Milliseconds between two emoji. Default 16. */
  delay?: number
}

export type GhostCursorOptions = DefaultOptions & {
  /** A URL. */
  image?: string
  /** Frames. Default 40. */
  lifeSpan?: number
  /** Wait from `minDelay` (5) to `maxDelay` (50) milliseconds between two copies. */
  randomDelay?: boolean
  minDelay?: number
  maxDelay?: number
}

type Vector = { readonly x: number; readonly y: number }
/** Both are in frames. */
type OverLife = (age: number, lifeSpan: number) => number

/** Times are in frames of 1/60 s, and velocities in pixels a frame. */
export type CharacterCursorOptions = DefaultOptions & {
  characters?: readonly string[]
  colors?: readonly string[]
  /** A CSS font with its size. Default `'15px serif'`. */
  font?: string
  cursorOffset?: Vector
  characterLifeSpanFunction?: () => number
  initialCharacterVelocityFunction?: () => Vector
  characterVelocityChangeFunctions?: { x_func?: OverLife; y_func?: OverLife }
  /** Gets `age` and `lifeSpan`. They are not required here, because cursor-effects declares none. */
  characterScalingFunction?: (...ageAndLifeSpan: number[]) => number
  characterNewRotationDegreesFunction?: OverLife
}

export type FollowingDotCursorOptions = DefaultOptions & { color?: string }

export type SpringyEmojiCursorOptions = DefaultOptions & { emoji?: string }

export type TrailingCursorOptions = DefaultOptions & {
  particles?: number
  /** The share of its gap that each copy keeps in a frame. Default 0.4. */
  rate?: number
  baseImageSrc?: number | string
}

export type RainbowCursorOptions = DefaultOptions & {
  length?: number
  colors?: readonly string[]
  /** Pixels across one stripe. Default 3. */
  size?: number
}

export type TextFlagOptions = DefaultOptions & {
  text?: string
  color?: string
  /** A font family. */
  font?: string
  textSize?: number
  /** Pixels from one letter to the next. Default: `textSize` + 2. */
  gap?: number
  /** Has no effect, as in cursor-effects. */
  size?: number
}

export type ClockCursorOptions = DefaultOptions & {
  dateColor?: string
  faceColor?: string
  secondsColor?: string
  minutesColor?: string
  hoursColor?: string
  /** Sunday first. */
  theDays?: string[]
  theMonths?: string[]
}

export type AntsCursorOptions = DefaultOptions & {
  numberOfAnts?: number
  followRange?: number
  color?: string
  /** Default 1.2. */
  speed?: number
  /** Has no effect, as in cursor-effects. */
  lineFormationSpeed?: number
}

/** A CSS colour, one in a list, or `[red, green, blue, alpha?]`. */
type Color = string | readonly string[] | readonly number[]

/** What a call takes beyond the types above, which stay as narrow as those of cursor-effects for code that reads them. */
type AlsoTaken<Name> = Name extends 'element'
  ? Element | null
  : Name extends 'color' | `${string}Color`
    ? Color
    : Name extends 'colors'
      ? readonly Color[]
      : Name extends 'theDays' | 'theMonths'
        ? readonly string[]
        : never

export type Given<Options> = { [Name in keyof Options]?: Options[Name] | AlsoTaken<Name> }

/** Starts an effect, with or without `new`. */
export interface Cursor<Options> {
  (options?: Given<Options>): CursorEffectResult
  new (options?: Given<Options>): CursorEffectResult
}
