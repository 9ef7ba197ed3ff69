const LINE = '#8f8f9d'
/** Two slanted strokes. */
const TICK =
  'linear-gradient(45deg,#0000 35%,#fff 0 65%,#0000 0) 18% 70%/32% 32% no-repeat,' +
  'linear-gradient(-55deg,#0000 40%,#fff 0 60%,#0000 0) 75% 50%/48% 64% no-repeat'

/** Firefox paints no native control in a picture. These rules give each a likeness of its look there. */
export const NATIVE_CONTROLS = `@supports (-moz-appearance:none){
[data-native]:where(:not([type=range])){border:1px solid ${LINE};border-radius:4px}
[data-native]:is([type=checkbox],[type=radio]){box-sizing:border-box;margin-bottom:0;border-radius:2px;background:Field}
[data-native]:checked{border-color:var(--accent)}
[data-native][type=checkbox]:checked{background:${TICK} var(--accent)}
[data-native][type=radio]{border-radius:50%}
[data-native][type=radio]:checked{border-width:2px;box-shadow:inset 0 0 0 1px #fff;background:var(--accent)}
[data-native]::-moz-range-track{height:6px;border-radius:3px;background:#e9e9ed}
[data-native]::-moz-range-progress{height:6px;border-radius:3px;background:var(--accent)}
[data-native]::-moz-progress-bar{background:var(--accent)}
progress[data-native]{clip-path:inset(calc(50% - 3px) 0 round 3px)}}`
