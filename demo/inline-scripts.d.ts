/** Made by `scripts/inline-scripts.mjs`. */
declare module 'inline-scripts' {
  /** The code of each script build, by file name, fit to stand inside a script element. */
  const code: Readonly<Record<string, string>>
  export default code
}
