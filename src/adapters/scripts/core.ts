import { BubbleEffect } from '../../bubble-effect'
import { serveButtonsPermanently } from '../tag/burst-buttons'
import { defineGlobal, startFromTag } from '../tag/script-tag'

const Effect = defineGlobal(BubbleEffect)
serveButtonsPermanently(Effect)
startFromTag(Effect)
