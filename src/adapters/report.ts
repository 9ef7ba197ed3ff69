/** Takes an error that must not be thrown: a decoration may not take its page down. */
export type Report = (error: unknown) => void

/** Logs each different error once. */
export function createReport(): Report {
  const reported = new Set<string>()
  return (error) => {
    if (!reported.has(`${error}`)) console.error(error)
    reported.add(`${error}`)
  }
}
