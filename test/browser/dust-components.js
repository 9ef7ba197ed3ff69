// Ordinary components, each a page with a `#t`. They are functions of the tab, which serves what they load.
import { readFileSync } from 'node:fs'
import { PNG } from 'pngjs'
import { library } from './libraries.js'

/** A landscape: sky, sun and two hills. */
export function photograph(scale = 1) {
  const png = new PNG({ width: 240 * scale, height: 160 * scale })
  for (let row = 0; row < png.height; row++) {
    for (let column = 0; column < png.width; column++) {
      const [x, y] = [column / scale, row / scale]
      const sky = Math.hypot(x - 170, y - 50) < 24 ? [255, 214, 90] : [70 + y, 130 + y / 2, 235]
      const hill =
        y > 125 + 12 * Math.sin(x / 23) ? [24, 96, 60] : y > 100 + 18 * Math.cos(x / 40) && [70, 160, 84]
      png.data.set([...(hill || sky), 255], (row * png.width + column) * 4)
    }
  }
  return { body: PNG.sync.write(png) }
}

/** A font whose one letter, `i`, is a filled square. */
export const BLOCK_FONT = readFileSync(new URL('../fixtures/block.ttf', import.meta.url))

const photo = (tab) => (tab.routes.set('/photo.png', photograph()), '/photo.png')
const bootstrap = (markup) => (tab) =>
  `${library(tab, 'bootstrap')}<div class="p-4" style="width:460px">${markup.replaceAll('PHOTO', photo(tab))}</div>`
const bulma = (markup) => (tab) =>
  `${library(tab, 'bulma')}<div class="p-5" style="width:460px">${markup.replaceAll('PHOTO', photo(tab))}</div>`
const plain = (markup) => (tab) =>
  `<body style="margin:30px;font:18px sans-serif">${markup.replaceAll('PHOTO', photo(tab))}`
const rows = (count, row) => Array.from({ length: count }, (_, index) => row(index)).join('')
const STAR = '<path d="M12 1l3 8h8l-6 5 2 9-7-5-7 5 2-9-6-5h8z"/>'

export const COMPONENTS = {
  'a Bootstrap card':
    bootstrap(`<div id="t" class="card shadow" style="width:18rem"><img src="PHOTO" class="card-img-top">
    <div class="card-body"><h5>Winter boots <span class="badge text-bg-danger">New</span></h5>
    <p>Lined with wool, and waterproof up to the ankle.</p><a class="btn btn-primary">Buy</a></div></div>`),
  'a Bootstrap form':
    bootstrap(`<form id="t"><div class="form-floating mb-3"><input name="children" class="form-control" value="Ada" placeholder="x"><label>Name</label></div>
    <input class="form-control mb-3" placeholder="Your street"><input type="password" class="form-control mb-3" value="hunter2">
    <select class="form-select mb-3"><option>One<option selected>Two</select>
    <div class="form-check form-switch"><input class="form-check-input" type="checkbox" checked><label>Send news</label></div>
    <div class="progress my-3"><div class="progress-bar progress-bar-striped w-75"></div></div><button class="btn btn-success">Save</button></form>`),
  'a Bootstrap alert':
    bootstrap(`<div id="t" class="alert alert-warning alert-dismissible"><b>Mind!</b> Check the
    <a href="#" class="alert-link">fields</a> below.<button class="btn-close"></button></div>`),
  'a row of a Bootstrap table':
    bootstrap(`<table class="table table-dark table-striped table-bordered"><tr><th>Name<th>Town<th>Sum
    <tr id="t"><td>Grace<td>Leeds<td class="text-end"><span class="badge text-bg-info">12.50</span><tr><td>Alan<td>Bath<td>3</table>`),
  'a Bootstrap list':
    bootstrap(`<ol id="t" class="list-group list-group-numbered"><li class="list-group-item active">Milk
    <li class="list-group-item d-flex">Eggs<span class="badge text-bg-primary ms-auto">6</span><li class="list-group-item">Tea</ol>`),
  'a Bulma card':
    bulma(`<div id="t" class="card"><div class="card-content"><div class="media"><div class="media-left"><figure class="image is-64x64">
    <img class="is-rounded" src="PHOTO" style="height:64px"></figure></div><div class="media-content"><p class="title is-4">Hill walks</p><p class="subtitle is-6">@hills</p></div></div>
    <div class="tags"><span class="tag is-primary">Open</span><span class="tag is-warning">Steep<button class="delete is-small"></button></span></div>
    <progress class="progress is-link" value="40" max="100"></progress></div><footer class="card-footer"><a class="card-footer-item">Save</a><a class="card-footer-item">Edit</a></footer></div>`),
  'a Bulma message':
    bulma(`<article id="t" class="message is-info"><div class="message-header">Note<button class="delete"></button></div>
    <div class="message-body content"><p>Three things:</p><ul><li>One<li>Two</ul><div class="select"><select><option>Pick</select></div></div></article>`),
  'a Pico form': (tab) =>
    `${library(tab, 'pico')}<article id="t" style="width:400px;margin:20px"><header>Sign up</header><input value="me" aria-invalid="false">
    <label><input type="checkbox" role="switch" checked> Agree</label><details><summary>More</summary>Folded</details><button>Go</button></article>`,
  'a utility-style card': plain(`<style>*{box-sizing:border-box;border:0 solid #e5e7eb}</style>
    <div id="t" style="display:grid;grid-template-columns:auto 1fr;gap:16px;width:380px;padding:20px;border-radius:16px;background:linear-gradient(135deg in oklab,oklch(.55 .2 280),oklch(.7 .18 350));color:#fff;box-shadow:0 0 0 3px #c7d2fe,0 20px 25px -5px #0004">
    <div style="width:72px;height:72px;border-radius:50%;background:url(PHOTO) center/cover"></div><div style="min-width:0"><b>Pro plan</b>
    <p style="margin:4px 0;overflow:hidden;white-space:nowrap;text-overflow:ellipsis">Everything that a growing team could ever need</p></div>
    <span style="grid-column:2;margin-left:auto;padding:6px 14px;border-radius:99px;background:#111">Upgrade</span></div>`),
  'a tilted card in a scaled parent':
    plain(`<div style="margin:60px;scale:1.2;perspective:600px;width:240px"><div id="t" style="padding:24px;background:#0ea5e9;color:#fff;transform:rotate(-8deg) rotateY(20deg)">
    <h2 style="margin:0">Tilted</h2>and turned</div></div>`),
  'a frosted caption on a photo':
    plain(`<div id="t" style="position:relative;width:300px"><img src="PHOTO" width="300" style="display:block">
    <div style="position:absolute;inset:auto 0 0;padding:14px;backdrop-filter:blur(8px);background:#fff9;font-weight:bold">Hills in May</div></div>`),
  'clamped text with margins that collapse':
    plain(`<section id="t" style="width:300px"><div><h2>Heading</h2><p style="display:-webkit-box;-webkit-box-orient:vertical;-webkit-line-clamp:2;overflow:hidden">
    ${'A long paragraph that runs on. '.repeat(6)}</p></div><p style="background:gold">After it</p></section>`),
  'a link over two lines': plain(
    `<p style="width:300px;font-size:26px;text-align:center">Some words and then <a id="t" href="#" style="background:#fde68a">a link that wraps round</a> and more.</p>`,
  ),
  'a word of a gradient headline': plain(
    `<h1 style="font-size:64px;width:max-content;background:linear-gradient(90deg,red,blue);background-clip:text;color:transparent">Go <span id="t">faster</span></h1>`,
  ),
  'emoji, Arabic, Chinese and broken characters': plain(
    `<h1 id="t" style="width:400px">🎉 مرحبا 你好世界这是一个很长的句子 <i style="font-size:9px"></i></h1><script>document.querySelector('i').append('a\\b\\ud83d')</script>`,
  ),
  'native controls':
    plain(`<div id="t" style="width:420px;zoom:1.5"><button>Press</button> <input value="Typed" size="8"> <select><option>Pick</select><br>
    <input type="range" value="70"> <progress value=".6"></progress><input type="checkbox" checked></div>`),
  'an icon font and a text font': (tab) => (
    tab.routes.set('/block.ttf', { body: BLOCK_FONT }),
    plain(`<style>@font-face{font-family:Block;src:url(/none.eot) format("embedded-opentype"),url(/block.ttf)}i::before{content:"i";font:40px Block;color:teal}</style>
    <p id="t"><i></i> Saved <b style="font:30px Block">iiii</b></p>`)(tab)
  ),
  'a font made from bytes':
    plain(`<script>document.fonts.add(new FontFace('Bytes',Uint8Array.from(${JSON.stringify([...BLOCK_FONT])})))</script>
    <h1 id="t" style="font:40px Bytes;background:gold;width:300px">iii ii</h1>`),
  'a web component':
    plain(`<script>customElements.define('x-card',class extends HTMLElement{constructor(){super();window.made=(window.made??0)+1
    this.attachShadow({mode:'open'}).innerHTML='<style>:host{display:block;width:260px;padding:16px;background:navy;color:gold}::slotted(b){color:#fff}</style><h2>Shadow</h2><slot name=a></slot>'}})</script>
    <x-card id="t"><b slot="a">Slotted</b><b>Not shown</b></x-card>`),
  'SVG sprites': (tab) => (
    tab.routes.set('/sprite.svg', {
      body: `<svg xmlns="http://www.w3.org/2000/svg"><symbol id="star" viewBox="0 0 24 24">${STAR}</symbol></svg>`,
    }),
    plain(`<svg width="0" height="0" style="position:absolute"><style>.warm{fill:orange}</style><linearGradient id="g"><stop stop-color="red"/><stop offset="1" stop-color="blue"/></linearGradient>
    <symbol id="s" viewBox="0 0 24 24">${STAR}<circle class="warm" cx="12" cy="13" r="4"/></symbol></svg>
    <div id="t"><svg width="90" height="90" fill="teal"><use href="/sprite.svg#star"/></svg><svg width="90" height="90" fill="navy"><use xlink:href="#s"/></svg>
    <svg viewBox="0 0 40 20" width="180"><rect x="4" y="2" width="14" height="14" fill="url(#g)" transform="rotate(9)"/><text x="21" y="14" font-size="10">Hi</text></svg></div>`)(
      tab,
    )
  ),
  'a chart on a canvas':
    plain(`<figure id="t" style="margin:0;width:300px"><canvas width="300" height="120"></canvas><figcaption>Sales</figcaption></figure>
    <script>{const c=document.querySelector('canvas').getContext('2d');c.fillStyle='tomato';[40,90,60,110].forEach((h,i)=>c.fillRect(i*70,120-h,50,h))}</script>`),
  'a scrolled chat of 500 rows':
    plain(`<div id="t" style="width:300px;height:220px;overflow:hidden;display:flex;flex-direction:column;gap:6px">
    ${rows(500, (index) => `<div style="flex:none;padding:8px;background:hsl(${index * 50} 80% 75%)">Message ${index}</div>`)}</div><script>t.scrollTop=9010</script>`),
  'a table of 120 cells':
    plain(`<table id="t" style="border-collapse:collapse;font-size:14px"><caption>Times</caption>
    ${rows(15, (row) => `<tr style="background:${row % 2 ? '#dbeafe' : '#fde68a'}">${rows(8, (column) => `<td style="border:1px solid #333;padding:4px 10px">${(row + 1) * (column + 1)}`)}`)}</table>`),
  'a text of 400 words': plain(
    `<div id="t" style="font-size:14px;color:#b91c1c">${rows(10, () => `<p>${'Quick <b>brown</b> foxes jump. '.repeat(10)}</p>`)}</div>`,
  ),
  'a large background photo': (tab) => (
    tab.routes.set('/large.png', photograph(6)),
    plain('<div id="t" style="width:400px;height:240px;background:url(/large.png) center/cover"></div>')(tab)
  ),
  'the third of a numbered list': plain(
    `<ol style="font-size:30px;list-style-position:inside"><li>One<li>Two<li id="t">Three</ol>`,
  ),
}
