import { serve } from './static-server.mjs'

const routes = new Map([['/', { status: 302, headers: { location: '/demo/' } }]])
const port = Number(process.env.PORT ?? 8080)
const { origin } = await serve({ routes, port }).catch((error) => {
  if (error.code !== 'EADDRINUSE') throw error
  return serve({ routes })
})
console.log(`The playground is at ${origin}/demo/ (Ctrl+C stops it)`)
