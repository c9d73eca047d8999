// A game with all its rules and one player, on a platform in empty space. It runs in this process, by seeded chance, with no waiting.

const { EventEmitter } = require('node:events');
const { mkdtempSync, readdirSync } = require('node:fs');
const { join } = require('node:path');
const { createSerializer } = require('minecraft-protocol');
const { Vec3 } = require('vec3');

const JS = join(__dirname, '../../minewright/world/js');
const { VERSION, data, stateOf } = require(`${JS}/blocks/blocks`);
const { MIN_Y } = require(`${JS}/blocks/chunk`);
const { runCommand } = require(`${JS}/commands`);
const { Player } = require(`${JS}/entities/player`);
const { Game } = require(`${JS}/game`);
const { arrive } = require(`${JS}/net/arrival`);
const { Storage } = require(`${JS}/storage`);

/** The height of the feet. */
const Y = 64;
const serializer = createSerializer({ state: 'play', isServer: true, version: VERSION });

function seed(start) {
  let state = start;
  Math.random = () => {
    state = (state + 0x6d2b79f5) | 0;
    const mixed = Math.imul(state ^ (state >>> 15), state | 1);
    const more = mixed ^ (mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61));
    return ((more ^ (more >>> 14)) >>> 0) / 2 ** 32;
  };
}

class Arena {
  /** Each packet sent, with the tick. All have been through the real serializer. */
  packets = [];
  /** Each harm to the player. */
  blows = [];

  constructor(
    root,
    {
      dimension = 'the_nether',
      biome = 'nether_wastes',
      floor = 'netherrack',
      radius = 2,
      folder,
      natural = false,
    } = {},
  ) {
    this.folder = folder ?? mkdtempSync(join(root, 'arena'));
    this.game = new Game(new Storage(this.folder), '1', 'normal', {
      ground: natural ? undefined : Y - 1,
      commands: [],
    });
    this.game.gameRules.doMobSpawning = false;
    const world = this.game.worlds[dimension];
    this.world = world;
    // With `natural`, the land is the seed's own, and the other dimensions run too.
    if (!natural)
      world.terrain = {
        fill(chunk) {
          chunk.biomes.fill(data.biomesByName[biome].id);
          chunk.blocks.fill(stateOf(floor), (world.minY - MIN_Y) * 256, (Y - MIN_Y) * 256);
        },
      };
    for (const file of readdirSync(`${JS}/rules`).sort())
      if (
        !/^(chunks-in-view|light-in-view|random-ticks)\.js$/.test(file) &&
        (natural || !file.startsWith('dragon'))
      )
        for (const each of natural ? Object.values(this.game.worlds) : [world])
          require(`${JS}/rules/${file}`)(each);
    const write = (name, params) => {
      serializer.createPacketBuffer({ name, params });
      this.packets.push({ name, at: this.now, ...params });
    };
    this.client = Object.assign(new EventEmitter(), {
      username: 'Alex',
      uuid: '00000000-0000-3000-8000-000000000001',
      write,
    });
    this.player = new Player(world, this.client, { position: [0.5, Y, 0.5] });
    Object.assign(this.player, { spawnedAt: -100, onGround: true });
    for (let x = -radius; x < radius; x++)
      for (let z = -radius; z < radius; z++) this.player.chunks.add(world.chunk(x, z).key);
    arrive(this.player);
    let health = 20;
    world.on('hurt', (victim, { type }) => {
      if (victim !== this.player) return;
      this.blows.push({ type, at: this.now, lost: health - victim.health });
      victim.health = health = 20;
    });
  }

  get now() {
    return this.game.level.age;
  }

  run(...commands) {
    return commands.map((command) => runCommand(this.world, command)).at(-1);
  }

  summon(name, x, z, tags = '', y = Y) {
    this.run(`summon ${name} ${x + 0.5} ${y} ${z + 0.5} ${tags}`.trim());
    return this.all(name).at(-1);
  }

  all(name) {
    return [...this.world.entities].filter((entity) => entity.name === name);
  }

  /** Lets time pass, until something is so. @returns the ticks that it took */
  wait(ticks, until = () => false) {
    const start = this.now;
    while (this.now - start < ticks && !until()) this.game.tick();
    return this.now - start;
  }

  hold(name, count = 1, slot = this.player.heldSlot) {
    this.player.inventory[slot] = { name, count };
  }

  lookAt(point) {
    const { x, y, z } = point.minus(this.player.eyes());
    this.player.yaw = (Math.atan2(-x, z) * 180) / Math.PI;
    this.player.pitch = (-Math.atan2(y, Math.hypot(x, z)) * 180) / Math.PI;
  }

  use(hand = 0) {
    this.client.emit('use_item', { hand });
  }

  shoot(ticks = 20) {
    this.use();
    this.wait(ticks);
    this.client.emit('block_dig', { status: 5, location: new Vec3(0, 0, 0) });
  }

  click(entity, mouse) {
    this.client.emit('use_entity', { target: entity.id, mouse, hand: 0 });
  }

  strike(entity) {
    this.click(entity, 1);
  }

  /** The ticks at which a metadata of an entity was sent with that value. */
  told(entity, key, value) {
    const matches = (each) => each.key === key && each.value === value;
    return this.packets
      .filter(
        ({ name, entityId, metadata }) =>
          name === 'entity_metadata' && entityId === entity.id && metadata.some(matches),
      )
      .map(({ at }) => at);
  }

  /** The ticks at which entities of a kind appeared. */
  appeared(kind) {
    const { id } = data.entitiesByName[kind];
    return this.packets
      .filter(({ name, type }) => name === 'spawn_entity' && type === id)
      .map(({ at }) => at);
  }

  dropped() {
    const counts = {};
    for (const { stack } of this.all('item')) counts[stack.name] = (counts[stack.name] ?? 0) + stack.count;
    return counts;
  }

  /** The same game, saved and opened again. */
  reopened(options) {
    this.game.save();
    this.game.storage.close();
    return new Arena('', { ...options, folder: this.folder });
  }
}

/** Plays each scene in an arena of its own, and prints what they return. */
function play(scenes) {
  const [root, ...only] = process.argv.slice(2);
  const results = {};
  for (const [name, scene] of Object.entries(scenes)) {
    if (only.length > 0 && !only.includes(name)) continue;
    seed(Number(process.env.ARENA_SEED ?? 1));
    results[name] = scene((options) => new Arena(root, options));
  }
  console.log(JSON.stringify(results));
}

module.exports = { Y, play, seed };
