export type Part = object
