const { Animal } = require('./animal');
const { Chicken } = require('./chicken');
const { Creeper } = require('./creeper');
const { Sheep } = require('./sheep');
const { Skeleton } = require('./skeleton');
const { Spider } = require('./spider');
const { Zombie } = require('./zombie');

/** @type {Record<string, typeof Animal | typeof import('./monster').Monster>} */
const MOBS = {
  chicken: Chicken,
  cow: Animal,
  pig: Animal,
  sheep: Sheep,
  creeper: Creeper,
  skeleton: Skeleton,
  spider: Spider,
  zombie: Zombie,
};

/** It is not in the world until it is added. @param {import('../../world').World} world @param {string} name @param {import('vec3').Vec3} position */
const createMob = (world, name, position) => new MOBS[name](world, name, position);

module.exports = { MOBS, createMob };
