// The table of pages. In each, a bubble must appear under a pointer at `POINT`. `#w` is the wrapper,
// if there is one; `start` replaces the plain start, and `change` runs after a first bubble has shown.

export const POINT = [300, 220]

const style = (css) => `<style>${css}</style>`
const tall = '<div style="height:3000px;width:3000px"></div>'
const STOPS_EVENTS =
  '<script>for (const type of ["pointermove", "touchstart"]) document.addEventListener(type, (event) => event.stopPropagation(), true)</script>'
const wrapper = (css = '', inside = '') =>
  `<div id="w" style="margin:60px 0 0 90px;width:420px;height:320px;background:#eee;${css}">${inside}</div>`
const under = (css) => `<div style="${css}">${wrapper()}</div>`

/** Those that need no wrapper. */
export const WHOLE_PAGES = {
  'an empty page': { html: '' },
  'a page in quirks mode': { html: 'Hi', doctype: '' },
  'a scrolled page': { html: tall, change: () => scrollTo(400, 900) },
  'a transformed body': {
    html: style('body{transform:translate(40px,30px) scale(.8);filter:blur(0)}') + tall,
    change: () => scrollTo(0, 300),
  },
  'a transformed root': { html: style('html{transform:rotate(3deg) scale(.9)}') + tall },
  'a transformed root, with a z-index': {
    html: style('html{transform:translate(30px,20px)}') + tall,
    start: () => void window.still({ zIndex: 5 }),
  },
  'a zoomed root': { html: style('html{zoom:1.5}') + 'Hi' },
  'a zoomed body, with a themed colour': {
    html: style('body{zoom:.75;--ink:#f0f}') + 'Hi',
    start: () => void window.still({ colors: 'var(--ink)' }),
  },
  'right-to-left text': { html: style('html{direction:rtl}') + tall, change: () => scrollTo(-500, 100) },
  'vertical text': { html: style('html{writing-mode:vertical-rl}') + tall },
  'a start before the body': {
    html: '<script>still(window.BubbleEffect && { element: "body" }).emit(5, 5)</script><body>Hi',
    start: () => {},
  },
  'a swapped body': { html: 'Hi', change: () => void (document.body = document.createElement('body')) },
  'a swapped root content': {
    html: 'Hi',
    change: () => document.documentElement.replaceChildren(document.createElement('body')),
  },
  'a cover at the highest z-index': {
    html: '<div style="position:fixed;inset:0;background:#fff;z-index:2147483647"></div>',
  },
  'hostile resets': {
    html:
      style(
        'html *,canvas,[popover]{display:none!important;opacity:0!important;margin:50px!important;transform:scale(2)!important}',
      ) + 'Hi',
  },
  stopPropagation: { html: STOPS_EVENTS + 'Hi' },
  'a strict CSP with Trusted Types': {
    html: 'Hi',
    headers: {
      'content-security-policy':
        "default-src 'none'; script-src 'self'; img-src 'self'; require-trusted-types-for 'script'",
    },
  },
  'a modal dialog': {
    html: '<dialog style="width:600px;height:400px">Hi</dialog>',
    change: () => document.querySelector('dialog').showModal(),
  },
  'a popover': {
    html: '<div popover style="width:600px;height:400px">Hi</div>',
    change: () => document.querySelector('[popover]').showPopover(),
  },
  'a modal dialog in a shadow root': {
    html: '<div><template shadowrootmode="open"><dialog style="width:600px;height:400px">Hi</dialog></template></div>',
    change: () => document.querySelector('div').shadowRoot.firstChild.showModal(),
  },
}

export const PAGES = {
  ...WHOLE_PAGES,
  'an unpositioned wrapper': { html: wrapper() },
  'a wrapper under stopPropagation': { html: STOPS_EVENTS + wrapper() },
  'a bordered wrapper': {
    html: wrapper('position:relative;border:solid;border-width:25px 3px 9px 40px;padding:17px'),
  },
  'a wrapper at a fractional place': { html: wrapper('margin:60.4px 90.7px;width:420.3px') },
  'a wrapper that scrolls inside': {
    html: wrapper('position:relative;overflow:auto', tall),
    change: () => window.w.scrollTo(200, 700),
  },
  'an unpositioned wrapper that scrolls inside, right to left': {
    html: wrapper('overflow:auto;direction:rtl', tall),
    change: () => window.w.scrollTo(-200, 700),
  },
  'a wrapper in a scroller': {
    html: `<div style="height:400px;overflow:auto">${wrapper('height:2000px')}</div>`,
    change: () => window.w.parentNode.scrollTo(0, 900),
  },
  'a 20,000 px wrapper': { html: wrapper('height:20000px'), change: () => scrollTo(0, 15000) },
  'a scaled wrapper': { html: wrapper('transform:scale(1.4,.7);border:10px solid') },
  'a rotated wrapper': { html: wrapper('transform:rotate(37deg)') },
  'a mirrored and skewed wrapper': { html: wrapper('transform:scaleX(-1) skew(15deg,5deg)') },
  'a rotated ancestor': { html: under('transform:rotate(-12deg) scale(.9)') },
  'a zoomed ancestor': { html: under('zoom:1.25') },
  'a wrapper in vertical text': { html: wrapper('writing-mode:vertical-rl;position:relative') },
  'a fixed wrapper': { html: wrapper('position:fixed;top:0') + tall, change: () => scrollTo(0, 500) },
  'an inline wrapper': {
    html: '<span id="w" style="font-size:300px;line-height:400px;color:#eee">WW</span>',
  },
  'a wrapper with layered content': {
    html: wrapper('', '<div style="position:relative;z-index:7;height:100%;background:#fff"></div>'),
  },
  'an editor with a z-index, in a sticky element that has no box': {
    html: `<div style="display:contents;position:sticky">${wrapper('position:relative;z-index:3')}</div>`,
    start: () =>
      void window.still({ element: Object.assign(window.w, { contentEditable: true }), ignore: 'pre' }),
  },
  'a resized wrapper': {
    html: wrapper('width:50px;height:50px'),
    change: () => void (window.w.style.cssText += 'width:400px;height:400px'),
  },
  'a wrapper that is hidden at first': {
    html: wrapper('display:none'),
    change: () => void (window.w.style.display = ''),
  },
  'an emptied wrapper': { html: wrapper('', 'Hi'), change: () => window.w.replaceChildren() },
  'a wrapper that is removed and put back': {
    html: wrapper(),
    change: async () => {
      const { w } = window
      w.remove()
      await window.wait(5)
      document.body.append(w)
    },
  },
  'a wrapper that is a shadow host': {
    html: wrapper('', '<template shadowrootmode="open">No slot</template>'),
  },
  'a wrapper in an open shadow root': {
    html: `<div><template shadowrootmode="open">${wrapper()}</template></div>`,
    start: () => void window.still({ element: document.querySelector('div').shadowRoot.firstChild }),
  },
  'a wrapper in a closed shadow root': {
    html: `<div></div>${wrapper()}`,
    start: () => {
      const element = document.querySelector('div').attachShadow({ mode: 'closed' }).appendChild(window.w)
      window.still({ element })
    },
  },
  'a wrapper in a frame': {
    html: `<iframe style="margin:30px;width:600px;height:450px" srcdoc='<!doctype html>${wrapper()}'></iframe>`,
    start: () => void window.still({ element: frames[0].w }),
  },
}
