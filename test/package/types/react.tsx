// Each line compiles, or fails to where it says so.
import type { BubbleEffect } from 'bubble-effect'
import 'bubble-effect/element'
import { Bubbles, type BubblesProps } from 'bubble-effect/react'
import { createElement, createRef, memo, type ComponentProps } from 'react'

const props: BubblesProps & ComponentProps<typeof Bubbles> = { colors: 'gold', className: 'hero' }
const Memoised = memo(Bubbles)

export const accepted = [
  <Bubbles {...props} ref={createRef<BubbleEffect>()} onClick={(event) => event.currentTarget.align} />,
  <Bubbles preset="snow" lifespan="1-2s" disabled ref={(effect) => effect?.clear()} />,
  <Bubbles as="a" href="/" media="(pointer: fine)" onClick={(event) => event.currentTarget.href} />,
  <Bubbles preset={['rainbow', 'words']} length={40} lag="80ms" text={['a', 'b']} />,
  <bubble-effect preset="snowfall" density={200} color="gold" />,
  <Memoised size={3} />,
  createElement(Bubbles, props, 'Hi'),
  <bubble-effect key="a" preset="rainbow" length={40} max-fps={30} disabled className="hero" />,
]

export const refused = [
  // @ts-expect-error: no tag
  <Bubbles as="sektion" />,
  // @ts-expect-error: no attribute of a section
  <Bubbles as="section" href="/" />,
  // @ts-expect-error: no number
  <Bubbles lifespan="long" />,
  // @ts-expect-error: no number
  <Bubbles preset="rainbow" length="long" />,
  // @ts-expect-error: React would leave this attribute out
  <bubble-effect trail={false} />,
]
