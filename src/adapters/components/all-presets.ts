// The build makes a separate copy of the presets from this file. Were it the module that apps import,
// a bundler would have to keep all of it for the app that imports one preset.
export * as presets from '../../presets/index'
