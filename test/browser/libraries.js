import { readFileSync } from 'node:fs'

const FILES = {
  bootstrap: 'bootstrap/dist/css/bootstrap.min.css',
  bulma: 'bulma/css/bulma.min.css',
  pico: '@picocss/pico/css/pico.min.css',
  html2canvas: 'html2canvas/dist/html2canvas.min.js',
  mootools: 'mootools/lib/mootools-core-1.5.2-server.js',
  prototype: 'prototype-js-core/prototype.js',
  quill: 'quill/dist/quill.js',
  scrollbar: 'smooth-scrollbar/dist/smooth-scrollbar.js',
  turbo: '@hotwired/turbo/dist/turbo.es2017-umd.js',
}

/** Serves a real library, and gives the tag that loads it. */
export function library(tab, name) {
  const file = FILES[name]
  tab.routes.set(`/${file}`, { body: readFileSync(new URL(`../../node_modules/${file}`, import.meta.url)) })
  return file.endsWith('.css')
    ? `<link rel="stylesheet" href="/${file}">`
    : `<script src="/${file}"></script>`
}
