import { createApp } from 'vue'
import App from './App.vue'
import Example from './Example.vue'

createApp(location.search ? Example : App).mount('#app')
