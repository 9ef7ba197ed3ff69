// Each line compiles, or fails to where it says so.
import { BubbleEffect, burst, type Preset } from 'bubble-effect'
import { settle } from 'bubble-effect/behaviors'
import { play } from 'bubble-effect/mini'
import { flag, petals } from 'bubble-effect/presets'

interface Jelly {
  wobble?: number
}

const plain: Preset = () => ({ size: 3 })
const jelly: Preset<Jelly> = ({ wobble = 2 } = {}) => ({ wobble })
const banner: Preset<{ text: string }> = (settings) => flag({ text: settings?.text ?? 'Hi' })
const readyMade: Preset<{ density?: number }> = petals
const any: Preset[] = [plain, jelly, banner, readyMade]

new BubbleEffect({ preset: [...any, jelly({ wobble: 5 }), banner({ text: 'Sale' })] })
new BubbleEffect({ preset: petals, behavior: settle({ selector: '.card' }) })
void burst('#buy', { preset: jelly })
play({ preset: [jelly, jelly({ wobble: 5 })] })

// @ts-expect-error: no such setting
jelly({ wobbles: 5 })
// @ts-expect-error: no number
jelly({ wobble: 'much' })
// @ts-expect-error: it takes none
plain({ wobble: 5 })
// @ts-expect-error: a preset that is given uncalled gets no settings
export const needy: Preset<Jelly> = (settings: Jelly) => settings
