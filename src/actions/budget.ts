import type { Budget, Run, Step } from './action'

/** Steps in one update. A step is the start of a child action, or one call of a timer. */
export const MOST_STEPS = 100_000

/** The budget being spent. A user's own action passes no `run` on, so what it wraps finds its budget here. */
let current: Budget | undefined

export function createBudget(canWait: boolean): Budget {
  return { spent: 0, limit: MOST_STEPS, canWait, behind: false }
}

/** Does `work` on a budget. Work on one budget inside another's callback counts for both, so the two cannot multiply. */
export function spendFrom<R>(budget: Budget, work: () => R): R {
  const outer = current
  const spentBefore = budget.spent
  current = budget
  try {
    return work()
  } finally {
    current = outer
    if (outer && outer !== budget) outer.spent += budget.spent - spentBefore
  }
}

/** Counts steps that cannot be put off. */
export function chargeSteps(count: number): void {
  if (current) current.spent += count
}

/** Counts a step, or gives false if it has to wait for the next update. Throws where none will come. */
export function takeStep(budget: Budget): boolean {
  if (budget.spent < budget.limit) {
    budget.spent++
    return true
  }
  if (!budget.canWait) throw new RangeError(`bubble-effect: an action takes over ${MOST_STEPS} steps at once`)
  budget.behind = true
  return false
}

/** Gives a step that loops its budget: that of its `run`, else the one being spent, else one for this call alone. */
export function withBudget(
  step: (budget: Budget, seconds: number, run: Run | undefined, furthest: number) => unknown,
): Step {
  return (seconds, run, furthest = seconds) => {
    const budget = run ? (run.budget ??= createBudget(false)) : (current ?? createBudget(false))
    return budget === current
      ? step(budget, seconds, run, furthest)
      : spendFrom(budget, () => step(budget, seconds, run, furthest))
  }
}
