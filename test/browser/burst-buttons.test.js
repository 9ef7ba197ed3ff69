import { expect, it } from 'vitest'
import { exampleUnder } from './examples.js'
import { CORE, FULL, inTurns } from './harness.js'

const PLACE = 'position:fixed;left:250px;top:200px;width:100px;height:40px'
/** Magenta discs that stay where the burst is. */
const STILL = ['colors="#f0f"', 'size="60"', 'speed="0"', 'gravity="0"', 'wobble="0"', 'lifespan="30"']
  .map((attribute) => `data-bubbles-${attribute}`)
  .join(' ')
const button = (attributes = 'data-bubbles-burst') =>
  `<button style="${PLACE}" ${attributes} ${STILL}></button>`

/** Notes the options of each burst. */
function spy() {
  const { burst } = BubbleEffect
  window.bursts = []
  Object.defineProperty(BubbleEffect, 'burst', {
    value: (target, options) => (window.bursts.push(options), burst(target, options)),
  })
}

inTurns((tab) => {
  const bursts = () => tab.run(() => window.bursts.map(({ preset = null, burst = null }) => [preset, burst]))

  it("plays the manual's example", async () => {
    const page = exampleUnder('docs/script-tag.md', 'A burst on a click').replace('/js/', '/dist/')
    await tab.open(`<style>button{${PLACE};--brand:#f0f}</style>${page}`, { script: '' })
    // Slowly, so that a loaded machine still catches it.
    const slow = { bubblesSpeed: '200', bubblesGravity: '0', bubblesLifespan: '30' }
    await tab.run((slow) => void Object.assign(document.querySelector('button').dataset, slow), slow)
    await tab.click(300, 220)
    await expect.poll(async () => (await tab.ink()).count).toBeGreaterThan(20)
    expect(await tab.logs()).toEqual([])
  })

  it('bursts at the pointer, from a late button in a shadow root that stops its click', async () => {
    await tab.open(`<template>${button()}</template><div></div>`)
    await tab.run(() => {
      const shadow = document.querySelector('div').attachShadow({ mode: 'open' })
      shadow.append(document.querySelector('template').content)
      shadow.firstChild.onclick = (event) => event.stopPropagation()
    })
    await tab.click(270, 210)
    await tab.expectInkAt(270, 210)
  })

  it('bursts at the centre for the keyboard', async () => {
    await tab.open(button())
    await tab.run(() => document.querySelector('button').focus())
    await tab.press('Enter')
    await tab.expectInkAt(300, 220)
  })

  it.each([
    ['two copies', CORE + FULL, button('data-bubbles-burst="snow" data-bubbles-count="3"'), [['snow', '3']]],
    [
      'a label',
      CORE,
      `<label style="${PLACE}" data-bubbles-burst="true"><input type="checkbox"></label>`,
      [[null, null]],
    ],
    ['"false"', CORE, button('data-bubbles-burst="false"'), []],
  ])('counts right with %s', async (_, script, markup, expected) => {
    await tab.open(markup, { script })
    await tab.run(spy)
    await tab.click(320, 230)
    expect([await bursts(), await tab.logs()]).toEqual([expected, []])
  })

  it('logs a wrong value once, and lets the click through', async () => {
    await tab.open(button(`data-bubbles-burst="konfetti" onclick="document.title += '!'"`), { script: FULL })
    await tab.click(300, 220)
    await tab.click(300, 220)
    expect([await tab.run(() => document.title), await tab.logs()]).toEqual([
      '!!',
      [expect.stringMatching(/data-bubbles-burst .*konfetti/)],
    ])
  })

  it('obeys a toggle on a page with no effect', async () => {
    await tab.open(`<button data-bubbles-toggle style="width:99px;height:99px"></button>${button()}`)
    const pressed = () => document.querySelector('button').getAttribute('aria-pressed')
    expect(await tab.run(pressed)).toBe('true')
    await tab.click(50, 50)
    await tab.click(300, 220)
    await tab.run(() => localStorage.clear())
    expect([await tab.run(pressed), (await tab.ink()).count]).toEqual(['false', 0])
  })
})
