<script setup lang="ts">
// Each line compiles, or fails to where it says so.
import 'bubble-effect/element'
import { Bubbles, vBubbles } from 'bubble-effect/vue'
import { h, ref } from 'vue'

const bubbles = ref<InstanceType<typeof Bubbles>>()
bubbles.value?.effect?.clear()
h(Bubbles, { size: [1, 2], class: 'hero' }, () => 'Hi')
</script>

<template>
  <Bubbles ref="bubbles" as="section" preset="snow" lifespan="1-2s" :max-fps="30" disabled>Hi</Bubbles>
  <p v-bubbles="false"></p>
  <bubble-effect preset="rainbow" :length="40" color-mode="cycle" class="hero"></bubble-effect>
  <!-- @vue-expect-error -->
  <Bubbles lifespan="long" />
  <!-- @vue-expect-error -->
  <bubble-effect color-mode="shuffle"></bubble-effect>
</template>
