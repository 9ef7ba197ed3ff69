import { BubbleEffect } from '../library'
import { create, find } from './dom'
import { passFocusOn } from './row-focus'

/** Each chore, with the colours of its tile. */
const CHORES = {
  'Water ferns': '#12b886, #1b8fd1',
  'Book ferry': '#7c4dff, #d43fe0',
  'Buy lemons': '#ffc21f, #ff7a1f',
  'Call Grandma': '#ff3d96, #ff7a59',
  'Mend the kite': '#2fc4ff, #5560ff',
}
const FIRST_ROWS = 4

function createRow([name, colors]: [string, string]): HTMLElement {
  const tile = create('i')
  tile.style.background = `linear-gradient(135deg, ${colors})`
  const button = create('button', { type: 'button', ariaLabel: `Delete “${name}”` }, 'Delete')
  return create('li', { className: 'card' }, tile, create('span', {}, name), button)
}

/** Two rows or more in another order, never the same. */
function shuffled(rows: readonly Element[]): Element[] {
  const result: Element[] = []
  for (const row of rows) result.splice(Math.floor(Math.random() * (result.length + 1)), 0, row)
  return result.every((row, index) => row === rows[index]) ? result.reverse() : result
}

/** A list that is changed by plain DOM calls. All of its dust comes from `autoDust`. */
export function createDustList(): void {
  const list = find('#chores')
  const [add, undo, shuffle] = ['#add-chore', '#undo-chore', '#shuffle-chores'].map((id) => find(id))
  const rows = Object.entries(CHORES).map(createRow)
  /** The rows that are not in the list, the last deleted at the end. One that was deleted has the `index` that it had. */
  const absent: { row: HTMLElement; index?: number }[] = rows.slice(FIRST_ROWS).map((row) => ({ row }))
  const nameOf = (row: HTMLElement): string => row.querySelector('span')!.textContent

  function report(news: string): void {
    find('#chore-news').textContent = news
    add.ariaDisabled = `${!absent.length}`
    undo.ariaDisabled = `${absent.at(-1)?.index === undefined}`
    shuffle.ariaDisabled = `${list.children.length < 2}`
  }

  /** `change` gives the news for a screen reader. */
  function onPress(button: HTMLElement, change: () => string): void {
    button.addEventListener('click', () => button.ariaDisabled === 'true' || report(change()))
  }

  for (const row of rows) {
    onPress(row.querySelector('button')!, () => {
      absent.push({ row, index: [...list.children].indexOf(row) })
      passFocusOn(row, undo)
      row.remove()
      return `Deleted “${nameOf(row)}”.`
    })
  }
  onPress(add, () => {
    const { row } = absent.shift()!
    list.prepend(row)
    return `Added “${nameOf(row)}”.`
  })
  onPress(undo, () => {
    const { row, index } = absent.pop()!
    list.insertBefore(row, list.children.item(index!))
    return `“${nameOf(row)}” is back.`
  })
  onPress(shuffle, () => {
    list.append(...shuffled([...list.children]))
    return `Shuffled: ${[...list.querySelectorAll('li')].map(nameOf).join(', ')}.`
  })

  list.append(...rows.slice(0, FIRST_ROWS))
  report('')
  BubbleEffect.autoDust(list)
}
