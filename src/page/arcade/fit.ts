export interface Size {
  width: number
  height: number
}

/** The part of the viewport that is in view. */
export interface Room extends Size {
  x: number
  y: number
  /** Above 1 when pinched in; below 1 where a phone shrinks a wide page. */
  magnification: number
}

/** Where the top left corner goes in the viewport, and the element's height before it is scaled. */
export interface Placement {
  x: number
  y: number
  scale: number
  height: number
}

/** Pixels. A screen whose shorter side is below this is a phone's. */
const PHONE = 500
/** A smaller gain than this is hardly seen. */
const LEAST_GAIN = 1.5

/**
 * Centres an element in the room, as large as its aspect allows. On a phone that gains little, since it is
 * about as wide as the screen already, so one that `flows` takes the room's height instead.
 */
export function fit({ width, height, flows }: Size & { flows: boolean }, room: Room): Placement {
  let scale = Math.min(room.width / width, room.height / height)
  if (flows && scale < LEAST_GAIN && Math.min(room.width, room.height) * room.magnification < PHONE) {
    scale = Math.min(room.width / width, Math.max(scale, 1))
    height = room.height / scale
  }
  return {
    x: room.x + (room.width - width * scale) / 2,
    y: room.y + (room.height - height * scale) / 2,
    scale,
    height,
  }
}

export function between(from: Placement, to: Placement, progress: number): Placement {
  const mix = (key: keyof Placement): number => from[key] * (1 - progress) + to[key] * progress
  return { x: mix('x'), y: mix('y'), scale: mix('scale'), height: mix('height') }
}
