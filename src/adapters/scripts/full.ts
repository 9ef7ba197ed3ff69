import * as actions from '../../actions/index'
import { arcade } from '../../arcade'
import * as behaviors from '../../behaviors/index'
import { BubbleEffect } from '../../bubble-effect'
import { assemble, dissolve } from '../../dust/index'
import * as presets from '../../presets/index'
import { readFields } from '../attributes/attributes'
import { READER } from '../attributes/plain-fields'
import { serveButtonsForGood } from '../tag/burst-buttons'
import { defineElement } from '../element/custom-element'
import { defineGlobal, startFromTag } from '../tag/script-tag'

const Effect = defineGlobal(BubbleEffect)
if (!Effect.presets) Object.assign(Effect, { presets, actions, behaviors, arcade, dissolve, assemble })
Object.assign(Effect, { [READER]: readFields })
defineElement(Effect)
serveButtonsForGood(Effect)
startFromTag(Effect)
