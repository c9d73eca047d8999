// Tells the user, once for each reason, that the bot has gone without something.

const { notice } = require('../runtime/notices');

const REASONS = {
  land: 'like everything in or near what people built',
  drops: 'like everything that others dropped',
};
const told = new Set();

/** @type {(reason: keyof typeof REASONS, name: string, position: Vec3) => void} */
function noticeSpared(reason, name, position) {
  if (told.has(reason)) return;
  told.add(reason);
  notice(
    `Leaving the ${name} at ${position.floored()} alone, ${REASONS[reason]}. To let the bot take such things, pass --no-spare-builds.`,
  );
}

module.exports = { noticeSpared };
