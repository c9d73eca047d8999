// Each tick, three cells are drawn in every 16-block cube that a player sees. Cubes where nothing could react,
// which is most of them, are left out.

const { Vec3 } = require('vec3');
const { data } = require('../blocks/blocks');
const { MIN_Y } = require('../blocks/chunk');
const { react, reactionsOf } = require('../blocks/reactions');

/** @import { Chunk } from '../blocks/chunk' */

const DRAWS = 3;
const SECTION = 4096;

/** @param {import('../world').World} world */
module.exports = (world) => {
  /** By state. It is filled on the first tick, when every rule has been loaded. */
  const reacts = new Uint8Array(Math.max(...data.blocksArray.map((block) => block.maxStateId)) + 1);
  /** The sections of each chunk that are worth drawing in, counted from the bottom. @type {WeakMap<Chunk, number[]>} */
  const lively = new WeakMap();

  /** @param {Chunk} chunk */
  function survey(chunk) {
    const { blocks } = chunk;
    const sections = [];
    for (let first = 0; first < blocks.length; first += SECTION) {
      let index = first;
      while (index < first + SECTION && !reacts[blocks[index]]) index++;
      if (index < first + SECTION) sections.push(first / SECTION);
    }
    lively.set(chunk, sections);
    return sections;
  }

  /** @param {Chunk} chunk */
  function draw(chunk) {
    for (const section of lively.get(chunk) ?? survey(chunk)) {
      for (let n = 0; n < DRAWS; n++) {
        const index = Math.floor((section + Math.random()) * SECTION);
        if (!reacts[chunk.blocks[index]]) continue;
        const cell = new Vec3(
          chunk.x * 16 + (index & 15),
          MIN_Y + (index >> 8),
          chunk.z * 16 + ((index >> 4) & 15),
        );
        react(world, cell, 'random');
      }
    }
  }

  world.once('tick', () => {
    for (const state of reacts.keys()) reacts[state] = reactionsOf(state, 'random').length;
  });
  world.on('tick', () => {
    const players = [...world.players];
    for (const chunk of world.chunks.values()) {
      if (players.some((player) => player.chunks.has(chunk.key))) draw(chunk);
    }
  });
  world.on('blockChanged', ({ x, y, z }, _, after) => {
    const sections = reacts[after] > 0 && lively.get(world.chunk(x >> 4, z >> 4));
    const section = (y - MIN_Y) >> 4;
    if (sections && !sections.includes(section)) sections.push(section);
  });
};
