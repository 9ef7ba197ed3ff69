import { BubbleEffect } from '../bubble-effect'
import { defineGlobal, startFromTag } from './script-tag'

startFromTag(defineGlobal(BubbleEffect))
