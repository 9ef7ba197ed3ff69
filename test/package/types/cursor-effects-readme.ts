// What the README of cursor-effects shows, and its own declarations refuse.
import * as cursors from 'bubble-effect/cursor-effects'

new cursors.fairyDustCursor({ element: document.querySelector('#none'), fairySymbol: '★' }).destroy()
new cursors.bubbleCursor({ fillColor: '#f771b4', strokeColor: [230, 241, 247], zIndex: 5 })
new cursors.textFlag({ text: 'test', color: ['#FF6800'] })
new cursors.antsCursor({ numberOfAnts: 5 })
new cursors.characterCursor({
  characterVelocityChangeFunctions: { x_func: (age, lifeSpan) => age / lifeSpan, y_func: () => 0 },
  characterScalingFunction: (age, lifeSpan) => age / lifeSpan,
})
