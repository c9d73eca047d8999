const { FULL_AIR } = require('../entities/living');
const { WATER } = require('../entities/surroundings');

const GASP_AT = -20;

/** @param {import('../world').World} world */
module.exports = (world) => {
  world.on('lived', (living) => {
    if (!(living.breathing & WATER)) {
      living.air = Math.min(FULL_AIR, living.air + 4);
    } else if (!living.undead && !living.effects.water_breathing && --living.air <= GASP_AT) {
      living.air = 0;
      living.hurt(2, { type: 'drown' });
    }
  });
};
