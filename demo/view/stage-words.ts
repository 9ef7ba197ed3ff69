import type { BubbleEffect } from '../library'
import { kindOf } from '../model/presets'
import type { Recipe } from '../model/recipe'
import { whyStill } from './stillness'

/** The state as the controller has it, with the reasons for a pause that the user has not asked for. */
export function stateInWords({ state, pausedBy }: BubbleEffect): string {
  const reasons = pausedBy.filter((reason) => reason !== 'user')
  return state === 'paused' && reasons.length ? `${state} (${reasons.join(', ')})` : state
}

/** What the user can do on the stage now, or why it is still. */
export function hintFor({ state, pausedBy }: BubbleEffect, { layers }: Recipe): string {
  if (state === 'destroyed') return 'Destroyed. Start makes a new one.'
  const reason = whyStill(pausedBy)
  if (reason) return reason
  if (state === 'stopped') return 'Stopped. Start plays it again.'
  if (pausedBy.includes('user')) return 'Paused. Resume goes on from here.'
  const presets = layers.map(({ preset }) => preset)
  if (presets.every((preset) => kindOf(preset) === 'burst')) return 'Click or tap here'
  if (presets.includes('cannons')) return 'Cannons fire once. Start fires them again.'
  return presets.join() === 'confettiRain' ? 'It needs no pointer' : 'Move, click or touch here'
}
