import { hearts } from 'bubble-effect/presets'
import { Bubbles } from 'bubble-effect/react'
import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import Example from './Example.tsx'

createRoot(document.querySelector('#app')).render(
  <StrictMode>
    {location.search ? (
      <Example />
    ) : (
      <Bubbles preset={hearts} colors="#f0f" lifespan={20} style={{ height: 580 }}>
        Hello
      </Bubbles>
    )}
  </StrictMode>,
)
