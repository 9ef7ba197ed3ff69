export default function confetti(): void {}
