// A scene's commands run once in the life of a world.

const { runCommand } = require('../commands');

/** @param {import('../world').World} world */
module.exports = (world) => {
  // After the other rules have met the player, and before it is told that it has spawned.
  world.once('join', () =>
    world.prependOnceListener('sync', () => {
      if (!world.scene.commands.length || world.storage.readJson('scene is set')) return;
      for (const line of world.scene.commands) console.error(`${line}: ${runCommand(world, line)}`);
      world.storage.write('scene is set', 'true');
      world.save();
    }),
  );
};
