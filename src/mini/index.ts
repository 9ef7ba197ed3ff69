export function play(): void {}
export function burst(): void {}
