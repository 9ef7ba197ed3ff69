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
  <Bubbles :preset="['rainbow', 'flag']" length="40" text="Hi" />
  <p v-bubbles="false"></p>
  <p v-bubbles="null"></p>
  <p v-bubbles="{ preset: 'rainbow', length: 40 }"></p>
  <bubble-effect preset="rainbow" :length="40" color-mode="cycle" class="hero"></bubble-effect>
  <!-- @vue-expect-error -->
  <Bubbles lifespan="long" />
  <!-- @vue-expect-error -->
  <Bubbles as="sektion" />
  <!-- @vue-expect-error -->
  <bubble-effect color-mode="shuffle"></bubble-effect>
</template>
