import { rmSync } from 'node:fs'

// Chunk names carry a hash, so old ones would pile up and be packed.
rmSync(new URL('../dist', import.meta.url), { recursive: true, force: true })
