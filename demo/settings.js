/* exported Settings */

/** The playground's settings: what differs from the defaults, as kept in the address and as options. */
const Settings = (() => {
  const STAR = 'M10 0l3 7 7 .6-5.4 4.8L16.2 20 10 16 3.8 20l1.6-7.6L0 7.6 7 7z'
  const SLIDER_DEFAULTS = { lifespan: [1, 2], size: 8, spacing: 12, burst: 6, timeScale: 1 }
  const round = (value) => +value.toFixed(1)

  /** A slider's value without the user's say: one number, or a range. */
  function defaultOf(name, preset = 'bubbles') {
    return BubbleEffect.presets[preset]()[name] ?? SLIDER_DEFAULTS[name]
  }

  /** Whether a slider does anything for a preset. */
  function applies(name, preset = 'bubbles') {
    const { behavior, trail = true } = BubbleEffect.presets[preset]()
    return name === 'spacing' ? trail : name !== 'lifespan' || !behavior
  }

  /** Where the slider stands for a number or range. */
  function middleOf(value) {
    return Array.isArray(value) ? round((value[0] + value[1]) / 2) : value
  }

  /** A slider moves a whole range, so that the particles stay varied. */
  function valueOf(name, settings) {
    const fallback = defaultOf(name, settings.preset)
    if (settings[name] === undefined) return fallback
    return Array.isArray(fallback)
      ? fallback.map((end) => round((end * settings[name]) / middleOf(fallback)))
      : +settings[name]
  }

  /** The options for these settings. None is there that the preset or the defaults give anyway. */
  function toOptions(settings) {
    const { preset = 'bubbles', colors = '', shape, text = '' } = settings
    const options = {}
    if (preset !== 'bubbles') options.preset = preset
    if (colors.trim()) options.colors = colors.trim().replace(/[,;]$/, '')
    if (shape === 'star') options.shape = { path: STAR }
    if (shape === 'text' && text.trim()) options.shape = { text: text.trim() }
    if (shape === 'circle' && BubbleEffect.presets[preset]().shape) options.shape = 'circle'
    for (const name in SLIDER_DEFAULTS) {
      if (`${valueOf(name, settings)}` !== `${defaultOf(name, preset)}`)
        options[name] = valueOf(name, settings)
    }
    return options
  }

  /** The library's own account of what is wrong with these settings, if anything. */
  function problemWith(settings) {
    try {
      new BubbleEffect({ ...toOptions(settings), autoStart: false }).destroy()
    } catch (error) {
      return error.message.replace('bubble-effect: ', '')
    }
  }

  /** Reads the settings of a query string. Whatever its control in `form` could not hold is left out. */
  function fromQuery(query, form) {
    const settings = {}
    for (const [name, value] of new URLSearchParams(query)) {
      const control = [...form.elements].find((element) => name && element.name === name)
      if (!control || !value.trim()) continue
      const fits = control.options
        ? [...control.options].some((option) => option.value === value)
        : control.type === 'range'
          ? +value >= +control.min && +value <= +control.max
          : value.length <= control.maxLength
      if (fits && !problemWith({ ...settings, [name]: value })) settings[name] = value
    }
    return settings
  }

  return {
    sliders: Object.keys(SLIDER_DEFAULTS),
    applies,
    middleOf,
    valueOf,
    toOptions,
    problemWith,
    fromQuery,
  }
})()
