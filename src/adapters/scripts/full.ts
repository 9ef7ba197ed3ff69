import * as actions from '../../actions/index'
import { arcade } from '../../arcade'
import { BubbleEffect } from '../../bubble-effect'
import * as dust from '../../dust/index'
import { readFields } from '../attributes/attributes'
import { READER } from '../attributes/plain-fields'
import { defineElement } from '../element/custom-element'
import { serveButtonsPermanently } from '../tag/burst-buttons'
import { defineGlobal, startFromTag } from '../tag/script-tag'
import * as behaviors from '../../behaviors/index'
import * as presets from '../../presets/index'

const Effect = defineGlobal(BubbleEffect)
if (!Effect.presets) Object.assign(Effect, { presets, actions, behaviors, arcade, ...dust })
Object.assign(Effect, { [READER]: readFields })
defineElement(Effect)
serveButtonsPermanently(Effect)
startFromTag(Effect)
