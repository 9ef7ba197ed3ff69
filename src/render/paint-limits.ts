// How much one effect may paint in a frame.

/** Particles that one effect paints by canvas calls in a frame. Past it, the oldest of each layer are left out. */
export const MOST_CALLS = 3000
/** Device pixels from its centre that a circle may reach, outline and halo included, to go into a pixel buffer. */
export const LARGEST_DOT_REACH = 20
/** Device pixels painted in a frame, about 8 full screens. Past it, the oldest, long covered, are left out. */
export const MOST_PIXELS = 16e6
/** Device pixels. Soft edges cost far more than area, so a line or streak counts as at least this wide. */
export const LEAST_WIDTH = 20
/** About this many particles of a layer are drawn at any quality, for leaving them out would save nothing. */
export const ALWAYS_DRAWN = 50
