import type { EffectSettings } from '../options/types'
import type { PageReasons, PauseReason } from '../page/watch/pause-reasons'

/** What the reasons to pause come to, under an effect's options. */
export interface Status {
  pausedBy: PauseReason[]
  /** It may not show, so its particles go. */
  refused: boolean
  /** Nothing can or may be seen, so there are no frames and no canvas. */
  concealed: boolean
  /** Time stands still. */
  frozen: boolean
}

export function statusOf(settings: EffectSettings, page: PageReasons, userPaused: boolean): Status {
  const holds: Record<PauseReason, boolean> = {
    user: userPaused,
    hidden: page.hidden,
    blur: page.blur && settings.unfocused !== 'run',
    offscreen: page.offscreen,
    'reduced-motion': page['reduced-motion'] && settings.reducedMotion === 'respect',
    visitor: page.visitor,
    disabled: settings.disabled,
    media: page.media,
    dates: page.dates,
  }
  const refused = holds['reduced-motion'] || holds.visitor || holds.disabled || holds.media || holds.dates
  const concealed = refused || holds.hidden || holds.offscreen
  const frozen = concealed || holds.user || (holds.blur && settings.unfocused === 'pause')
  const pausedBy = (Object.keys(holds) as PauseReason[]).filter((reason) => holds[reason])
  return { pausedBy, refused, concealed, frozen }
}
