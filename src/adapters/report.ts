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

/** For script tags and buttons together, since a tag's wrong value is read again for each of its buttons. */
export const reportMarkup = /* @__PURE__ */ createReport()
