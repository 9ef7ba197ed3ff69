// The properties that nothing outside a classic script can see, and that its build may therefore shorten.
import { readdirSync } from 'node:fs'
import ts from 'typescript'

/** What a script shares with a page's other scripts, of this release or another, and with imported presets. */
const SHARED_SHAPES = [
  'actions/action',
  'adapters/scripts/full',
  'adapters/tag/button-clicks',
  'basics/checks',
  'options/types',
  'page/geometry/space',
  'page/scope',
  'page/watch/visitor',
  'particles/particle',
  'particles/traits',
  'presets/define',
  'simulation/behavior',
  'simulation/frame',
].map((file) => `src/${file}.ts`)
/** Statics of the global class, an action's identity, and a member of `Touch` that TypeScript does not know. */
const KEPT = ['presets', 'recipe', 'touchType']

function eachNode(node, visit) {
  visit(node)
  ts.forEachChild(node, (child) => eachNode(child, visit))
}

/** The members and exports that some files declare. */
function namesIn(files) {
  const names = []
  for (const file of files) {
    eachNode(ts.createSourceFile(file, ts.sys.readFile(file), ts.ScriptTarget.Latest), (node) => {
      const isMember = ts.isTypeElement(node) || ts.isClassElement(node) || ts.isObjectLiteralElement(node)
      if (isMember || ts.isExportSpecifier(node)) names.push(node.name?.text)
    })
  }
  return names
}

/**
 * A name is private if the source reads it, and every use of it resolves to a declaration of the source. So none is
 * of the platform, spelled in a string or looked up in a record. It needs the types to have been built.
 */
export function privateNames(entries) {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile)
  const program = ts.createProgram(entries, ts.parseJsonConfigFileContent(config, ts.sys, '.').options)
  const checker = program.getTypeChecker()
  const types = readdirSync('dist', { recursive: true }).filter((file) => file.endsWith('.d.ts'))
  const kept = new Set([...KEPT, ...namesIn([...SHARED_SHAPES, ...types.map((file) => `dist/${file}`)])])
  const read = new Set()
  const isOwn = (symbol) => symbol?.declarations?.every((node) => !node.getSourceFile().isDeclarationFile)
  const note = (name, symbol) => (isOwn(symbol) ? read : kept).add(name)

  function visit(node) {
    if (ts.isPropertyAccessExpression(node)) note(node.name.text, checker.getSymbolAtLocation(node.name))
    if (ts.isStringLiteralLike(node)) kept.add(node.text)
    if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent) && !node.dotDotDotToken) {
      const { text } = node.propertyName ?? node.name
      note(text, checker.getTypeAtLocation(node.parent).getNonNullableType().getProperty(text))
    }
    if (!ts.isObjectLiteralExpression(node)) return
    // One that is written for the platform, or into a record.
    const isAssigned =
      ts.isCallExpression(node.parent) && node.parent.expression.getText() === 'Object.assign'
    const wanted = isAssigned
      ? checker.getTypeAtLocation(node.parent.arguments[0])
      : checker.getContextualType(node)
    for (const type of wanted?.isUnion() ? wanted.types : wanted ? [wanted] : []) {
      for (const text of node.properties.flatMap(({ name }) => name?.text ?? [])) {
        const symbol = type.getProperty(text)
        if (symbol ? symbol.declarations && !isOwn(symbol) : type.getStringIndexType()) kept.add(text)
      }
    }
  }

  for (const file of program.getSourceFiles()) if (!file.isDeclarationFile) eachNode(file, visit)
  return [...read].filter((name) => /^\w{3,}$/.test(name) && !kept.has(name))
}
