// Loaded into the bot's process by recording.py. It adds up the processor time that the recorder takes.

const { writeFileSync } = require('node:fs');
const { join } = require('node:path');
const { Recorder } = require('../minewright/bridge/js/recording/recorder');
const { Scenery } = require('../minewright/bridge/js/recording/scenery');

let [microseconds, depth] = [0, 0];

function meter(owner, name) {
  const method = owner[name];
  owner[name] = function (...given) {
    const before = depth++ ? undefined : process.threadCpuUsage();
    try {
      return method.apply(this, given);
    } finally {
      const { user = 0, system = 0 } = --depth ? {} : process.threadCpuUsage(before);
      microseconds += user + system;
    }
  };
}

for (const name of ['tick', 'shoot', 'news']) meter(Recorder.prototype, name);
meter(Scenery.prototype, 'noteUpdate');
setInterval(() => writeFileSync(join(process.env.METERS, `${process.pid}`), `${microseconds}`), 100).unref();
