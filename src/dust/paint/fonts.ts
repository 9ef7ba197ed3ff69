import { native } from '../../basics/native'
import { loadDataUrl, loadedAmong, loadText, urlsIn } from './files'

/** An `@font-face` rule, and the address from which its own are reckoned. */
interface FontRule {
  style: CSSStyleDeclaration
  base: string
}

/** The rules that give a picture the page's fonts, and the families for which there can be none. */
export interface Fonts {
  rules: string
  missing: string[]
}

export function familiesIn(list: string): string[] {
  return list.split(',').map((family) =>
    family
      .replace(/["'\\]/g, '')
      .trim()
      .toLowerCase(),
  )
}

/** The same for a face and for the rule that made it, however an engine spells the two. */
function faceKey(family: string, weight: string, style: string, range: string): string {
  const start = parseInt(range.slice(2).replace(/\?/g, '0'), 16) || 0
  const boldness = parseInt(weight) || (weight === 'bold' ? 700 : 400)
  return [familiesIn(family)[0], boldness, /italic|oblique/.test(style), start].join()
}

function ruleKey({ style }: FontRule): string {
  const [family, weight, slant, range] = ['font-family', 'font-weight', 'font-style', 'unicode-range'].map(
    (name) => style.getPropertyValue(name),
  )
  return faceKey(family, weight, slant, range)
}

/** Adds a sheet's font rules to a list. The address of a sheet that may not be read goes to `closed`. */
function collect(
  holder: CSSStyleSheet | CSSGroupingRule,
  base: string,
  found: FontRule[],
  closed: string[],
): void {
  const href = (holder as CSSStyleSheet).href ?? base
  try {
    for (const rule of holder.cssRules) {
      const inner = (rule as CSSImportRule).styleSheet ?? (rule as CSSGroupingRule)
      if (rule.type === CSSRule.FONT_FACE_RULE)
        found.push({ style: (rule as CSSFontFaceRule).style, base: href })
      else if (rule.type !== CSSRule.STYLE_RULE && 'cssRules' in inner) collect(inner, href, found, closed)
    }
  } catch {
    closed.push(href)
  }
}

/** A font service's sheet cannot be read where it is, but can be fetched. */
async function fetchRules(url: string): Promise<FontRule[]> {
  const sheet = new CSSStyleSheet()
  const found: FontRule[] = []
  sheet.replaceSync((await loadText(url))?.match(/@font-face\s*{[^}]*}/g)?.join('') ?? '')
  collect(sheet, url, found, [])
  return found
}

/** The rule with its file written into it, or nothing if that cannot be had. */
async function inlineRule({ style, base }: FontRule): Promise<string | undefined> {
  const source = style.getPropertyValue('src')
  const urls = urlsIn(source)
    .map((url) => new URL(url, base).href)
    .filter((url) => !/\.(eot|svg)\b/.test(url) || url.startsWith('data:'))
  const installed = source.match(/local\([^)]*\)/g)?.join()
  const loaded = loadedAmong(urls)
  // Where the font is installed, the page has never asked for the file.
  const isInstalled = !loaded && installed && (await new FontFace('a', installed).load().catch(() => false))
  const data = isInstalled ? undefined : urls.length && (await loadDataUrl(loaded ?? urls[0]))
  if (isInstalled || data) return `@font-face{${style.cssText};src:${data ? `url("${data}")` : installed}}`
}

const rulesByFace = new WeakMap<FontFace, FontRule>()

/** Finds the web fonts that these `font-family` lists use. Only a face that the page has loaded counts. */
export async function inlineFonts(document: Document, lists: Set<string>): Promise<Fonts> {
  const { fonts, styleSheets, adoptedStyleSheets, baseURI } = native(document)
  const families = [...lists].flatMap(familiesIn)
  const faces: FontFace[] = []
  fonts.forEach((face) => {
    if (face.status === 'loaded' && families.includes(familiesIn(face.family)[0])) faces.push(face)
  })
  const match = (rules: FontRule[]): void => {
    const byKey = new Map(rules.map((rule) => [ruleKey(rule), rule]))
    for (const face of faces) {
      const rule = byKey.get(faceKey(face.family, face.weight, face.style, face.unicodeRange))
      if (rule) rulesByFace.set(face, rule)
    }
  }
  const isAnyUnknown = (): boolean => faces.some((face) => !rulesByFace.has(face))
  const found: FontRule[] = []
  const closed: string[] = []
  if (isAnyUnknown())
    for (const sheet of [...styleSheets, ...adoptedStyleSheets]) collect(sheet, baseURI, found, closed)
  match(found)
  if (isAnyUnknown()) match((await Promise.all(closed.map(fetchRules))).flat())

  const rules = await Promise.all(
    faces.map((face) => rulesByFace.has(face) && inlineRule(rulesByFace.get(face)!)),
  )
  return {
    rules: rules.filter(Boolean).join(''),
    missing: faces.filter((_, index) => !rules[index]).map(({ family }) => familiesIn(family)[0]),
  }
}
