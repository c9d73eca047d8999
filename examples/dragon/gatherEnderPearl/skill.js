async function pearlTry(state, what, action) {
  try {
    await action();
    return true;
  } catch (e) {
    if (state.errors++ < 20) log(`${what}: ${e.message}`);
    await bot.waitForTicks(5);
    return false;
  }
}

function pearlGap(p) {
  return bot.entity.position.distanceTo(p);
}

function endermenInSight() {
  return bot.findEntities({ matching: 'enderman', maxDistance: 64 });
}

// Keeps slots free until there is a stack for pearls to join. Drops junk first, then spare gear.
async function pearlMakeRoom(state) {
  if (have('ender_pearl') % 16 > 0 || bot.inventory.items().length < 34) return;
  // Each entry is an item and how many of it to keep.
  const spare = ['warped_roots', 'crimson_roots', 'warped_fungus', 'crimson_fungus', 'nether_sprouts', 'twisting_vines',
    'weeping_vines', 'warped_wart_block', 'nether_wart_block', 'shroomlight', 'soul_sand', 'soul_soil', 'basalt',
    'nether_bricks', 'nether_brick_fence', 'magma_cream', 'quartz', 'rotten_flesh', 'bone', 'raw_copper'].map(n => [n, 0]);
  for (const tool of ['sword', 'pickaxe']) {
    if (have(`diamond_${tool}`) || have(`iron_${tool}`)) spare.push([`wooden_${tool}`, 0], [`stone_${tool}`, 0]);
  }
  if (have('cooked_beef') + have('cooked_porkchop') + have('cooked_mutton') >= 16) {
    spare.push(['beef', 0], ['mutton', 0], ['chicken', 0], ['porkchop', 0]);
  }
  spare.push(['iron_pickaxe', have('diamond_pickaxe') > 1 ? 0 : have('diamond_pickaxe') ? 1 : 2]);
  for (const part of ['helmet', 'leggings', 'chestplate', 'sword']) spare.push([`iron_${part}`, have(`diamond_${part}`) ? 1 : 2]);
  spare.push(['iron_boots', 2], ['netherrack', 128], ['cobblestone', 128], ['gravel', 0], ['diamond_pickaxe', 3], ['flint_and_steel', 1]);
  for (const [name, keep] of spare) {
    if (bot.inventory.items().length <= 31) break;
    const extra = have(name) - keep;
    if (extra > 0) await pearlTry(state, `Drop ${name}`, () => drop({ [name]: extra }));
  }
}

async function collectPearls(state) {
  await pearlMakeRoom(state);
  await pearlTry(state, 'Collect', () => collect('ender_pearl'));
}

// Notes places to stand in the forest. Small plants are sparse, so they show its ground far off.
function noteWarpedGround(state) {
  let looks = 0;
  for (const name of ['warped_fungus', 'twisting_vines', 'warped_roots', 'warped_nylium']) {
    const found = bot.findBlocks({ matching: mcData.blocksByName[name].id, maxDistance: 64, count: 200 });
    for (const f of found) {
      const p = name === 'warped_nylium' ? f.offset(0, 1, 0) : f;
      const key = `${p.x >> 3},${p.y >> 2},${p.z >> 3}`;
      if (p.y < 34 || state.spots.has(key)) continue;
      if (looks++ > 120) return;
      if (bot.blockAt(p.offset(0, -1, 0))?.name !== 'warped_nylium') continue;
      if (bot.blockAt(p)?.boundingBox === 'block') continue;
      state.spots.set(key, { p, visited: -Infinity, failures: 0 });
    }
    if (name !== 'warped_fungus' && state.spots.size > 20 && looks > 40) return;
  }
}

// Walks one short leg to forest ground where the bot has not been lately, or else looks for a forest.
async function patrolWarpedForest(state) {
  noteWarpedGround(state);
  const here = bot.entity.position.floored();
  const now = Date.now();
  const hoglins = bot.findEntities({ matching: 'hoglin', maxDistance: 48 });
  let best = null, bestCost = Infinity;
  for (const s of state.spots.values()) {
    const d = s.p.distanceTo(here);
    if (d < 10) { s.visited = now; continue; }
    if (s.failures >= 2) continue;
    const fresh = Math.max(0, 1 - (now - s.visited) / 180000);
    const dx = s.p.x - here.x, dz = s.p.z - here.z;
    const ahead = (dx * state.heading.x + dz * state.heading.z) / (Math.hypot(dx, dz) || 1);
    const risk = hoglins.some(h => h.position.distanceTo(s.p) < 18) ? 80 : 0;
    const cost = Math.abs(d - 20) + 2 * Math.abs(s.p.y - here.y) + 50 * fresh + 40 * s.failures - 7 * ahead + risk;
    if (cost < bestCost) { best = s; bestCost = cost; }
  }

  if (best) {
    const dx = best.p.x - here.x, dz = best.p.z - here.z, length = Math.hypot(dx, dz) || 1;
    state.heading = { x: dx / length, z: dz / length };
    best.visited = now;
    if (!(await pearlTry(state, `Leg to ${best.p}`, () => goTo(best.p)))) {
      for (const s of state.spots.values()) if (s.p.distanceTo(best.p) < 9) s.failures++;
    }
    return;
  }

  if (bot.biome !== 'warped_forest') {
    // The cap of a huge fungus may show before the ground does.
    const cap = bot.findBlocks({ matching: mcData.blocksByName.warped_wart_block.id, maxDistance: 64, count: 1 })[0];
    if (cap && state.caps++ < 2) {
      await pearlTry(state, 'To the fungi', () => goTo({ x: cap.x, z: cap.z }));
      return;
    }
    log(`Looking for a warped forest from ${here}.`);
    if (await pearlTry(state, 'Explore', () => explore('warped_forest'))) return;
  }
  const p = bot.entity.position, angle = Math.random() * 2 * Math.PI;
  await pearlTry(state, 'Wander', () => goTo({ x: Math.round(p.x + 24 * Math.cos(angle)), z: Math.round(p.z + 24 * Math.sin(angle)) }));
}

// Draws one enderman in and kills it, or else gets nearer to it.
async function huntEnderman(state, target) {
  let angry = target.angry;
  if (!angry) await pearlTry(state, 'Stare', async () => { angry = await stare(target); });
  const current = () => endermenInSight().find(e => e.id === target.id);

  if (angry) {
    // Let it come, rather than chase it over cliffs.
    const until = Date.now() + 15000;
    let unseen = 0;
    while (Date.now() < until && unseen < 35) {
      const e = current();
      if (e && pearlGap(e.position) < 8) break;
      unseen = e ? 0 : unseen + 1;
      await bot.waitForTicks(4);
    }
  }

  const e = current();
  if (e && pearlGap(e.position) < 28 && Math.abs(e.position.y - bot.entity.position.y) < 12) {
    if (await pearlTry(state, 'Attack', () => attack('enderman'))) {
      log(`Killed an enderman: ${have('ender_pearl')} pearls, health ${Math.round(bot.health)}, ${bot.inventory.items().length} slots used.`);
    }
  } else if (e || !angry) {
    const at = (e || target).position.floored();
    if (at.y > 33 && Math.abs(at.y - bot.entity.position.y) < 20) await pearlTry(state, 'Approach', () => goTo(at));
  }
  await collectPearls(state);
}

async function gatherEnderPearl({ count }) {
  if (have('ender_pearl') >= count) return;
  const started = Date.now();
  const inNether = () => String(bot.dimension).includes('nether');
  if (!inNether()) await enterNether();
  const state = { errors: 0, spots: new Map(), heading: { x: 0, z: 0 }, tries: {}, drops: {}, caps: 0, nextRubble: 0 };
  log(`At ${bot.entity.position.floored()} in ${bot.biome}, ${have('ender_pearl')} pearls, ${bot.inventory.items().length} slots used, ${recall('warped_forest').length} forest places remembered.`);

  const bestOf = part => ['netherite', 'diamond', 'iron'].map(t => `${t}_${part}`).find(n => have(n) > 0);
  for (const item of [bestOf('helmet'), bestOf('chestplate'), bestOf('leggings'), have('golden_boots') ? 'golden_boots' : bestOf('boots'), 'shield']) {
    if (item && have(item) > 0) await pearlTry(state, `Equip ${item}`, () => equip(item));
  }

  let nextReport = started + 240000;
  while (have('ender_pearl') < count && Date.now() - started < 39 * 60000) {
    await bot.waitForTicks(1);
    if (!inNether()) await enterNether();
    if (Date.now() > nextReport) {
      nextReport = Date.now() + 240000;
      log(`${Math.round((Date.now() - started) / 60000)} min: at ${bot.entity.position.floored()} in ${bot.biome}, ${have('ender_pearl')} pearls, ${state.spots.size} forest spots.`);
    }

    const endermen = endermenInSight();
    if (endermen[0] && endermen[0].angry && pearlGap(endermen[0].position) < 8) {
      await pearlTry(state, 'Defend', () => attack('enderman'));
      continue;
    }

    const pearl = bot.findEntities({ matching: 'item', maxDistance: 24 })
      .find(e => (e.item?.name ?? e.item) === 'ender_pearl' && (state.drops[e.id] || 0) < 3);
    if (pearl) {
      state.drops[pearl.id] = (state.drops[pearl.id] || 0) + 1;
      await collectPearls(state);
      continue;
    }

    // Start each fight in good health.
    if (bot.health < (have('shield') > 0 ? 16 : 19)) {
      if (bot.food < 20 && !(await pearlTry(state, 'Eat', () => eat())) && bot.food < 18) {
        if (bot.health < 12) throw new Error(`Hurt and unable to eat, with ${have('ender_pearl')} pearls.`);
      } else {
        await bot.waitForTicks(15);
        continue;
      }
    }

    await pearlMakeRoom(state);

    const open = endermen.filter(e => (state.tries[e.id] || 0) < 3);
    const target = open.find(e => e.angry) || open[0];
    if (target) {
      state.tries[target.id] = (state.tries[target.id] || 0) + 1;
      await huntEnderman(state, target);
      continue;
    }

    if (have('cobblestone') + have('netherrack') + have('dirt') < 20 && Date.now() > state.nextRubble) {
      state.nextRubble = Date.now() + 120000;
      await pearlTry(state, 'Rubble', () => mine('netherrack', 24));
    }
    await patrolWarpedForest(state);
  }

  if (have('ender_pearl') < count) {
    throw new Error(`Only ${have('ender_pearl')} of ${count} pearls; met ${Object.keys(state.tries).length} endermen, ${bot.inventory.items().length} slots used, now in ${bot.biome}.`);
  }
}
