// Last touches to what rollup writes.

/** A page may name no encoding, and an editor may indent a line break that is inside a string. */
export const oneLineOfAscii = () => ({
  name: 'one-line-of-ascii',
  generateBundle(_, files) {
    const escape = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`
    for (const file of Object.values(files)) file.code = file.code.trim().replace(/[^ -~]/g, escape)
  },
})

/** `require` gives this entry's default export, a function that has the other exports as its properties. */
export const callableExport = (entry) => ({
  name: 'callable-export',
  generateBundle(_, { [`${entry}.cjs`]: script, [`${entry}.d.cts`]: types }) {
    if (script) script.code += 'module.exports = Object.assign(exports.default, exports);\n'
    if (!types) return
    const [, name] = types.code.match(/(\w+) as default/)
    types.code = `${types.code.replace(/^export .*\n?/gm, '')}export = ${name};\n`
  },
})
