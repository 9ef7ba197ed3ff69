<script setup>
import { hearts } from 'bubble-effect/presets'
import { Bubbles } from 'bubble-effect/vue'
</script>

<template>
  <Bubbles :preset="hearts" colors="#f0f" :lifespan="20" trail style="height: 580px">Hello</Bubbles>
</template>
