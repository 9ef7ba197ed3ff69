export { autoDust, type AutoDustOptions } from './auto-dust'
export { assemble, dissolve, type DustOptions } from './dissolve'
export { morph, type MorphOptions } from './morph'
