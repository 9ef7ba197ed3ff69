import { BubbleEffect } from '../bubble-effect'
import { serveBurstButtons } from './burst-buttons'
import { defineGlobal, startFromTag } from './script-tag'

const Effect = defineGlobal(BubbleEffect)
serveBurstButtons(Effect)
startFromTag(Effect)
