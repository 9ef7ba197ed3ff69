/** A magenta disc that stays where it is put. */
export const STILL_LOOK = {
  colors: '#f0f',
  strokeColor: 'none',
  size: 20,
  speed: 0,
  gravity: 0,
  wobble: 0,
  lifespan: 30,
  // Or a busy machine would blur it.
  quality: 'full',
}
