import type { BubbleEffect } from '../library'
import { defaultsOf } from '../model/presets'

/** Plays what a click in the middle of an effect's element would. */
export function clickIn(effect: BubbleEffect, element: HTMLElement, preset: string, count?: number): void {
  const [own] = defaultsOf('burst', [preset])
  effect.emit(element.clientWidth / 2, element.clientHeight * 0.6, count ?? (own as number))
}
