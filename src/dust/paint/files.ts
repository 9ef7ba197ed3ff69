import { outsideZone } from '../../basics/zone'

/** Files that are kept for the next copy, which as a rule has the same fonts and icons. */
const MOST_KEPT = 40
/** Milliseconds that dust waits for a file. The page has loaded it, so it should come from the browser's cache. */
const LONGEST_WAIT = 600

const kept = new Map<string, Promise<unknown>>()

/** Loads a file once. Gives nothing if it cannot be read, or is not there in time; it may be for the next copy. */
function loadOnce<Result>(key: string, load: () => Promise<Result>): Promise<Result | undefined> {
  const loading = (kept.get(key) as Promise<Result | undefined>) ?? outsideZone(load).catch(() => undefined)
  kept.delete(key)
  kept.set(key, loading)
  if (kept.size > MOST_KEPT) kept.delete([...kept.keys()][0])
  return new Promise((resolve) => {
    const timer = outsideZone(() => setTimeout(resolve, LONGEST_WAIT))
    void loading.then(resolve).then(() => clearTimeout(timer))
  })
}

async function fetchCached(url: string): Promise<Response> {
  const response = await fetch(url, { cache: 'force-cache' })
  if (!response.ok) throw new Error(url)
  return response
}

export function loadText(url: string): Promise<string | undefined> {
  return loadOnce(`text ${url}`, async () => (await fetchCached(url)).text())
}

/** A file as a `data:` URL, the only kind that a picture can load. */
export async function loadDataUrl(url: string): Promise<string | undefined> {
  if (url.startsWith('data:')) return url
  return loadOnce(`data ${url}`, async () => {
    const reader = new FileReader()
    reader.readAsDataURL(await (await fetchCached(url)).blob())
    await new Promise((resolve) => (reader.onloadend = resolve))
    return `${reader.result}${new URL(url).hash}`
  })
}

/** An SVG file as a document. Unlike `DOMParser`, a request parses it under Trusted Types too. */
export function loadSvg(url: string): Promise<Document | null | undefined> {
  return loadOnce(`svg ${url}`, async () => {
    const request = new XMLHttpRequest()
    request.open('GET', url)
    request.send()
    await new Promise((resolve) => (request.onloadend = resolve))
    return request.responseXML
  })
}

/** The addresses in a CSS value that are not of an element of the page. */
export function urlsIn(css: string): string[] {
  return [...css.matchAll(/url\(["']?((?:\\.|[^"\\])*?)["']?\)(?=[\s,;)]|$)/g)]
    .map(([, url]) => url)
    .filter((url) => url[0] !== '#')
}

/** Of several addresses among which the browser chose, the one that it has loaded. */
export function loadedAmong(urls: string[]): string | undefined {
  return urls.find((url) => url.startsWith('data:') || performance.getEntriesByName(url).length)
}
