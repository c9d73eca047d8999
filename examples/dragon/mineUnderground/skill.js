async function mineUnderground({ itemName, blockName, amount, count }) {
  const item = itemName, block = blockName, y = amount;

  // Throws away junk, outclassed tools and some of any surplus stone pickaxes, which take a slot each.
  const makeRoom = async () => {
    const good = tool => ['iron', 'diamond', 'netherite'].some(t => have(`${t}_${tool}`) > 0);
    const junk = ['poisonous_potato', 'rotten_flesh', 'granite', 'diorite', 'andesite', 'tuff', 'dirt'];
    if (good('pickaxe') || have('stone_pickaxe') > 0) junk.push('wooden_pickaxe');
    if (good('sword')) junk.push('wooden_sword', 'stone_sword');
    const spare = junk.map(name => [name, have(name)]);
    spare.push(['stone_pickaxe', Math.min(5, have('stone_pickaxe') - (good('pickaxe') ? 3 : 5))]);
    if (!spare.some(([name, n]) => name !== item && n > 0)) {
      for (const name of ['cobblestone', 'cobbled_deepslate']) spare.push([name, have(name) - 64]);
    }
    for (const [name, n] of spare) {
      if (name === item || n <= 0) continue;
      try {
        await drop({ [name]: n });
      } catch (e) {
        log(e.message);
        await bot.waitForTicks(10);
      }
    }
  };

  // Gets out of a spot, usually a flooded one, from which no path is found.
  const getUnstuck = async angle => {
    let errors = 0;
    const attempt = async action => {
      try {
        await action();
        return true;
      } catch (e) {
        if (errors++ < 5) log(e.message);
        return false;
      }
    };
    const feet = () => bot.entity.position.floored();
    const name = p => bot.blockAt(p)?.name ?? 'unseen';
    const solid = p => bot.blockAt(p)?.boundingBox === 'block';
    const air = p => name(p).endsWith('air');
    const sides = [[1, 0], [-1, 0], [0, 1], [0, -1]];
    const around = p => [p, p.offset(0, 1, 0), ...sides.map(([i, k]) => p.offset(i, 0, k))];
    const start = feet();
    const leave = async () => {
      const p = feet();
      await attempt(() => goTo({ x: Math.round(p.x + 12 * Math.cos(angle)), y: p.y + 4, z: Math.round(p.z + 12 * Math.sin(angle)) }));
      return feet().distanceTo(start) > 6;
    };
    log(`Stuck at ${start}: ${[-1, 0, 1, 2].map(h => name(start.offset(0, h, 0))).join(', ')} from the floor up.`);

    // Dry ground close by.
    const dry = [];
    for (let dx = -3; dx <= 3; dx++) for (let dz = -3; dz <= 3; dz++) for (let dy = -1; dy <= 2; dy++) {
      const p = start.offset(dx, dy, dz);
      if ((dx || dz) && air(p) && air(p.offset(0, 1, 0)) && solid(p.offset(0, -1, 0))) dry.push(p);
    }
    for (const p of dry.sort((a, b) => a.distanceTo(start) - b.distanceTo(start)).slice(0, 2)) {
      if (!await attempt(() => goTo(p))) continue;
      if (await leave()) return;
      break;
    }

    // Cut steps up and away from the water, plugging it only while there is air to breathe.
    const plug = async p => {
      const rubble = ['cobblestone', 'cobbled_deepslate', 'dirt', 'netherrack'].find(n => have(n) > 0);
      if (rubble) await attempt(() => place(rubble, p));
    };
    const until = Date.now() + 100000, blocked = new Set();
    for (let step = 0; step < 6 && Date.now() < until; step++) {
      const p = feet();
      const best = sides.map(([i, k]) => {
        const to = p.offset(i, 1, k);
        const cells = [p.offset(0, 2, 0), to.offset(0, 1, 0), to];
        const names = cells.flatMap(around).map(name);
        const cost = names.filter(n => n === 'water').length + 2 * names.filter(n => /^(gravel|sand)$/.test(n)).length +
          (solid(to.offset(0, -1, 0)) ? 0 : 3) - 0.5 * Math.hypot(to.x - start.x, to.z - start.z);
        return { to, cells, cost, bad: names.includes('lava') || blocked.has(`${to}`) };
      }).filter(o => !o.bad).sort((a, b) => a.cost - b.cost)[0];
      if (!best) break;
      blocked.add(`${best.to}`);
      if (!solid(best.to.offset(0, -1, 0))) await plug(best.to.offset(0, -1, 0));
      for (const c of best.cells) {
        if (Date.now() > until) break;
        if (solid(c)) await attempt(() => dig(c));
        for (const n of around(c)) {
          const own = n.x === p.x && n.z === p.z && n.y <= p.y + 1;
          if (own || best.cells.some(o => o.distanceTo(n) < 0.5)) continue;
          if (name(n) === 'lava' || (name(n) === 'water' && air(feet().offset(0, 1, 0)))) await plug(n);
        }
      }
      await attempt(() => goTo(best.to));
    }
    if (await leave()) return;

    // Start again from somewhere else on the surface.
    await attempt(() => goUp());
    const p = feet();
    await attempt(() => goTo({ x: Math.round(p.x + 32 * Math.cos(angle)), z: Math.round(p.z + 32 * Math.sin(angle)) }));
  };

  let failures = 0, clearouts = 0;
  while (have(item) < count) {
    const before = have(item);
    let problem = 'nothing was collected';
    try {
      await digDown(y, block);
      await tunnel(block);
      await mine(block, count - have(item));
    } catch (e) {
      problem = e.message;
      log(problem);
    }
    if (have(item) > before) {
      failures = 0;
      clearouts = 0;
      continue;
    }
    if (/no room/.test(problem)) {
      if (++clearouts > 5) throw new Error(`Cannot get ${item}: ${problem}`);
      await makeRoom();
      // If that was not enough, the drops were picked up again: walk away from them.
      if (clearouts === 1) continue;
    } else if (++failures >= 5) {
      throw new Error(`Cannot get ${item}: ${problem}`);
    }
    // The way is blocked or this ore is out of reach: try from another spot.
    const p = bot.entity.position.floored();
    const angle = (failures + clearouts) * 2.4;
    try {
      await goTo({
        x: Math.round(p.x + 16 * Math.cos(angle)),
        y: Math.max(y, p.y - 8),
        z: Math.round(p.z + 16 * Math.sin(angle))
      });
    } catch (e) {
      log(e.message);
      if (bot.entity.position.distanceTo(p) < 4) await getUnstuck(angle);
    }
  }
}
