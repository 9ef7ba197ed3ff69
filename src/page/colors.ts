/** Whether a colour depends on where in the page it is used. */
export function isThemed(color: string): boolean {
  return /var\(|currentcolor|light-dark\(/i.test(color)
}

/**
 * Lets the browser resolve CSS colours, on one empty element each inside `holder`. The result reads
 * them as red, green and blue from 0 to 255 and alpha from 0 to 1. When a theme switch changes one,
 * its transition makes `holder` hear `transitionend`, so nothing has to poll.
 */
export function probeColors(holder: HTMLElement, colors: readonly string[]): () => number[][] {
  const probes = colors.map((color) => {
    const probe = holder.ownerDocument.createElement('i')
    // Mixing a colour with itself makes the browser report it in sRGB, whatever space it was written in.
    probe.style.cssText = `transition:color 1ms;forced-color-adjust:none;color:color-mix(in srgb,${color},${color})`
    return probe
  })
  holder.replaceChildren(...probes)
  return () =>
    probes.map((probe) => {
      const { color } = getComputedStyle(probe)
      const [red = 0, green = 0, blue = 0, alpha = 1] = color.match(/-?[\d.]+(e-?\d+)?/g)?.map(Number) ?? []
      const full = color.startsWith('rgb') ? 1 : 255
      return [...[red, green, blue].map((value) => Math.min(Math.max(value * full, 0), 255)), alpha]
    })
}
