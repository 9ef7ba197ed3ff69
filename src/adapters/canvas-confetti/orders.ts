// What the page and a flight tell each other. It is all plain data, so that it can be posted to a worker.

/** A shape around zero, at `scalar: 1`. One with no `path` and no `bitmap` is a square or a circle. */
export interface ConfettiFigure {
  isCircle?: boolean
  /** SVG path data. */
  path?: string
  bitmap?: ImageBitmap
  /** Places the path or the bitmap. */
  matrix?: [number, number, number, number, number, number]
  /** Pixels from zero to its farthest point, or more. */
  reach: number
  /** A star is only known face on, so it turns without tumbling. */
  staysFaceOn?: boolean
}

/** The options of one call, checked and with their defaults. Names and units are those of `Options`. */
export interface ConfettiCall {
  /** Counts the page's calls, on whichever canvas. */
  serial: number
  particleCount: number
  angle: number
  spread: number
  startVelocity: number
  decay: number
  gravity: number
  drift: number
  ticks: number
  scalar: number
  flat: boolean
  x: number
  y: number
  colors: string[]
  figures: ConfettiFigure[]
}

/** What a canvas covers, in CSS pixels, and its pixels to each of those. */
export interface CanvasSize {
  width: number
  height: number
  ratio: number
}

/** With `ends`, every piece goes. Until it is given a size, a canvas keeps its pixels, and those are the unit. */
export interface FlightOrder {
  size?: CanvasSize | undefined
  call?: ConfettiCall
  /** Asks for a frame at this size before there are pieces, so that the page can put the canvas on screen. */
  primes?: boolean
  /** Milliseconds that do not count in the age of the calls so far. */
  postpones?: number
  ends?: boolean
}

export type Flight = (order: FlightOrder) => void

/** What a flight tells the page. */
export interface FlightReport {
  /** The serial number of its last call, once all its pieces have lived out their time. */
  landed?: number
  /** Its frames are too costly to stay sharp. */
  isCostly?: boolean
  /** It has painted the frame that `primes` asked for. */
  isPrimed?: boolean
}

export type OnReport = (report: FlightReport) => void

/** An order for the worker's canvas of that number. The first brings the canvas, and the last `releases` it. */
export interface WorkerOrder extends FlightOrder {
  id: number
  canvas?: OffscreenCanvas
  releases?: boolean
}

/** A report on the worker's canvas of that number. */
export interface WorkerReport extends FlightReport {
  id: number
}
