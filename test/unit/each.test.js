// @vitest-environment jsdom
import { expect, it } from 'vitest'
import { startEach } from '../../src/adapters/tag/each'
import { add, silence, usePage } from './page'

usePage()

it('takes the first 500 matches, says so, and never takes a node of ours', () => {
  const warn = silence('warn')
  add('bubble-effect-overlay')
  const cards = [...Array(501)].map(() => add('p'))
  const wrappers = []
  class Effect extends EventTarget {
    destroy = () => {}
    constructor({ element }) {
      super()
      wrappers.push(element)
    }
  }
  startEach(Effect, { label: 'data-each', text: 'body *' }, {}, expect.fail)()
  expect(wrappers.map((wrapper) => cards.indexOf(wrapper))).toEqual([...Array(500).keys()])
  expect(warn.mock.calls).toEqual([[expect.stringMatching(/data-each .*500/)]])
})
