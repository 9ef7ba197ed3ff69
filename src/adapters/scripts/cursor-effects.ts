import * as cursors from '../cursor-effects/index'

Object.assign(window, { cursoreffects: { ...cursors } })
