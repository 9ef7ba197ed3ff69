import { BubbleEffect } from '../../bubble-effect'
import { serveButtonsForGood } from '../tag/burst-buttons'
import { defineGlobal, startFromTag } from '../tag/script-tag'

const Effect = defineGlobal(BubbleEffect)
serveButtonsForGood(Effect)
startFromTag(Effect)
