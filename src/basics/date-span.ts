/** The first and last day, as the digits yyyymmdd, or mmdd for days that come every year. */
export type DateSpan = readonly [from: number, to: number]
