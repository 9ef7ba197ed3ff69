import { BubbleEffect } from '../../bubble-effect'
import { serveBurstButtons } from '../tag/burst-buttons'
import { defineGlobal, startFromTag } from '../tag/script-tag'

const Effect = defineGlobal(BubbleEffect)
serveBurstButtons(Effect)
startFromTag(Effect)
