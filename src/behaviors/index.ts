export { connect, type ConnectSettings } from './connect'
export { pop, type PopSettings } from './pop'
export { repel, type RepelSettings } from './repel'
export { shower, type ShowerSettings } from './shower'
