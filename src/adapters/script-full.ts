import * as actions from '../actions/index'
import { arcade } from '../arcade'
import * as behaviors from '../behaviors/index'
import { BubbleEffect } from '../bubble-effect'
import * as presets from '../presets/index'
import { serveBurstButtons } from './burst-buttons'
import { defineElement } from './custom-element'
import { defineGlobal, startFromTag } from './script-tag'

const Effect = defineGlobal(BubbleEffect)
if (!Effect.presets) Object.assign(Effect, { presets, actions, behaviors, arcade })
defineElement(Effect)
serveBurstButtons(Effect)
startFromTag(Effect)
