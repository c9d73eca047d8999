// Walks to level, dry ground away from the spots to avoid. Returns a cell beside it to put gravel in, or null.
async function findFlintWorkplace(avoid) {
  const air = p => !!bot.blockAt(p)?.name.endsWith('air');
  const firm = p => {
    const b = bot.blockAt(p);
    return b?.boundingBox === 'block' && !/gravel|leaves|magma|cactus/.test(b.name);
  };
  const free = p => firm(p.offset(0, -1, 0)) && air(p) && air(p.offset(0, 1, 0));
  const safe = p => {
    for (let dx = -1; dx <= 1; dx++) for (let dz = -1; dz <= 1; dz++) {
      if (!firm(p.offset(dx, -1, dz)) || /water|lava|fire/.test(bot.blockAt(p.offset(dx, 0, dz))?.name ?? '')) return false;
    }
    return true;
  };
  const here = bot.entity.position.floored();
  const stands = [here];
  for (const name of ['grass_block', 'sand', 'stone', 'deepslate', 'dirt', 'netherrack']) {
    const found = bot.findBlocks({ matching: mcData.blocksByName[name].id, maxDistance: 32, count: 120 });
    stands.push(...found.filter((p, i) => i % 2 === 0).map(p => p.offset(0, 1, 0)));
    await bot.waitForTicks(1);
  }
  stands.sort((a, b) => a.distanceTo(here) - b.distanceTo(here));
  let walks = 0;
  for (let i = 0; i < stands.length && walks < 3; i++) {
    if (i % 8 === 7) await bot.waitForTicks(1);
    const stand = stands[i];
    if (avoid.some(a => a.p.distanceTo(stand) < a.radius) || !free(stand)) continue;
    const cell = [[1, 0], [-1, 0], [0, 1], [0, -1]].map(([dx, dz]) => stand.offset(dx, 0, dz)).find(p => free(p) && safe(p));
    if (!cell) continue;
    walks++;
    try {
      await goTo(stand);
      return cell;
    } catch (e) {
      log(e.message);
      avoid.push({ p: stand, radius: 4 });
    }
  }
  return null;
}

async function convertFlint({ count }) {
  const stock = () => have('gravel') + have('flint');
  const avoid = [];
  let cell = null, settled = false, failures = 0, moves = 0;
  const moveOn = async distance => {
    const p = bot.entity.position, angle = ++moves * 1.1;
    settled = false;
    try {
      await goTo({ x: Math.round(p.x + distance * Math.cos(angle)), z: Math.round(p.z + distance * Math.sin(angle)) });
    } catch (e) {
      log(e.message);
    }
  };

  while (have('flint') < count) {
    const before = stock();
    let problem = 'the drop was not collected';
    if (!have('gravel')) {
      settled = false;
      try {
        await explore('gravel');
        await mine('gravel', count - have('flint') + 2);
      } catch (e) {
        problem = e.message;
      }
      if (stock() > before) continue;
      log(problem);
      if (++failures >= 8) throw new Error(`Cannot get gravel: ${problem}`);
      await moveOn(48);
      continue;
    }

    if (!settled) {
      cell = await findFlintWorkplace(avoid);
      settled = true;
      continue;
    }
    let placed = false;
    try {
      if (cell) await place('gravel', cell);
      else await place('gravel');
      placed = true;
      await pickUp('gravel');
    } catch (e) {
      // pickUp may complain when it gets flint instead of gravel.
      problem = e.message;
    }
    if (placed && stock() < before) {
      await bot.waitForTicks(15);
      if (cell && stock() < before && bot.blockAt(cell)?.boundingBox === 'empty') {
        try {
          await goTo(cell);
          await bot.waitForTicks(10);
        } catch (e) {
          log(e.message);
        }
        settled = false;
      }
    }
    if (placed && stock() >= before) {
      failures = 0;
      continue;
    }

    log(problem);
    if (++failures >= 8) throw new Error(`Cannot get flint: ${problem}`);
    if (/no room/.test(problem)) {
      const junk = ['rotten_flesh', 'poisonous_potato', 'granite', 'diorite', 'andesite', 'tuff', 'dirt'].filter(n => have(n) > 0);
      if (junk.length) await drop(junk.slice(0, 2));
    }
    const refused = /refused|protected/.test(problem);
    avoid.push({ p: bot.entity.position.floored(), radius: refused ? 24 : 4 });
    settled = false;
    if (refused || !cell) await moveOn(refused ? 40 : 12);
  }
}
