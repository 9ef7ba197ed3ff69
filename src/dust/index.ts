export function dissolve(): void {}
