/** Emscripten's factory, from spritechip.js. */
declare function createSpritechip(settings: object): Promise<any>;
