import confetti from '../canvas-confetti/index'

Object.assign(window, { confetti })
