// The types that most of the bot's files name in their JSDoc.

type Bot = import('mineflayer').Bot;
type Registry = Bot['registry'];
type Entity = import('prismarine-entity').Entity;
type Vec3 = import('vec3').Vec3;
type Context = import('./runtime/context').Context;
