function endCrystalsInSight() {
  return bot.findEntities({ matching: 'end_crystal', maxDistance: 128 });
}

function endDragon() {
  return bot.findEntities({ matching: 'ender_dragon', maxDistance: 128 })[0];
}

function endFlatDistance(a, b) {
  return Math.hypot(a.x - b.x, a.z - b.z);
}

function endCrystalStands(c) {
  return endCrystalsInSight().find(e => endFlatDistance(e.position, c.position) < 2);
}

function endPillarTop(c) {
  return Math.round(c.position.y) - 1; // the first cell above the obsidian
}

function endSolid(p) {
  const b = bot.blockAt(p);
  return !b || b.boundingBox === 'block';
}

async function endTry(label, action) {
  try {
    await action();
    return true;
  } catch (e) {
    if (/bot died/.test(e.message)) throw e;
    log(`${label}: ${e.message}`);
    await bot.waitForTicks(5);
    return false;
  }
}

// A perched dragon charges a player that it can see, and flings them. Stays out of its sight until it has left.
async function endAvoidDragon(onColumn) {
  const sitting = () => ['landing', 'perched'].includes(endDragon()?.phase);
  const until = Date.now() + 50000;
  let screens = 0;
  while (sitting() && Date.now() < until) {
    const p = bot.entity.position.floored();
    if (!onColumn && Math.hypot(p.x, p.z) < 21) {
      const a = Math.atan2(p.z, p.x);
      if (!await endTry('leave the fountain', () => goTo({ x: Math.round(27 * Math.cos(a)), z: Math.round(27 * Math.sin(a)) }))) break;
      continue;
    }
    const sides = [[-Math.sign(p.x), 0], [0, -Math.sign(p.z)]];
    if (Math.abs(p.z) > Math.abs(p.x)) sides.reverse();
    const diagonal = Math.min(Math.abs(p.x), Math.abs(p.z)) > 0.5 * Math.max(Math.abs(p.x), Math.abs(p.z));
    const cells = [];
    for (const [i, k] of sides.slice(0, diagonal && !onColumn ? 2 : 1)) {
      for (const dy of onColumn ? [-1, 0, 1] : [0, 1, 2]) if (!endSolid(p.offset(i, dy, k))) cells.push(p.offset(i, dy, k));
    }
    const block = ['end_stone', 'cobblestone', 'dirt', 'netherrack'].find(n => have(n) >= cells.length);
    if (cells.length && block && screens++ < 3) {
      await endTry('screen', () => build(cells.map(c => ({ x: c.x, y: c.y, z: c.z, block }))));
    }
    await bot.waitForTicks(5);
  }

  // A charge is aimed at where the bot was when it began: step well aside.
  if (!onColumn && endDragon()?.phase === 'charging') {
    const p = bot.entity.position, a = Math.atan2(p.z, p.x) + 0.65;
    if (Math.hypot(p.x, p.z) < 48) {
      await endTry('dodge', () => goTo({ x: Math.round(28 * Math.cos(a)), z: Math.round(28 * Math.sin(a)) }));
    }
  }
}

async function endRecover() {
  for (let i = 0; i < 30 && bot.health < 19; i++) {
    await endAvoidDragon(bot.entity.position.y > 69);
    if (bot.food < 20) {
      try { await eat(); } catch (e) { if (bot.food < 18) return; }
    }
    await bot.waitForTicks(20);
  }
}

// Digs back down whatever the bot stands on, without risking a bad fall.
async function endDescend(baseY) {
  let stalls = 0;
  for (let i = 0; i < 80 && stalls < 5; i++) {
    const at = bot.entity.position, p = at.floored();
    if (p.y <= baseY) return;
    const under = [[0, 0], [0.3, 0.3], [0.3, -0.3], [-0.3, 0.3], [-0.3, -0.3]]
      .map(([i, k]) => at.offset(i, -0.5, k).floored()).find(endSolid);
    if (!under) { // in the air
      stalls++;
      await bot.waitForTicks(8);
      continue;
    }
    if (['obsidian', 'bedrock'].includes(bot.blockAt(under)?.name)) return;
    let fall = 1;
    while (fall < 45 && !endSolid(new Vec3(p.x, p.y - 1 - fall, p.z))) fall++;
    if (fall > 3 && bot.health - (fall - 3) < 9) {
      // The column is broken: ride a waterfall down instead.
      if (!have('water_bucket') || !await endTry('water', () => use('water_bucket', p))) return;
      if (!await endTry('descend', () => dig(under))) return;
      for (let t = 0; t < 60 && bot.entity.position.y > p.y - fall + 0.5; t++) await bot.waitForTicks(10);
      continue;
    }
    if (!await endTry('descend', () => dig(under))) stalls++;
    for (let t = 0; t < 12 && bot.entity.position.y > p.y - 0.95; t++) await bot.waitForTicks(1);
    if (i % 3 === 2 && bot.entity.position.y > baseY + 8 && endDragon()?.phase === 'perched') await endAvoidDragon(true);
  }
}

// Walks in short legs, round the fountain and inside the pillars, watching the dragon.
async function endWalk(to) {
  if (bot.entity.position.y > 69) await endDescend(65);
  for (let i = 0; i < 12; i++) {
    await endAvoidDragon(bot.entity.position.y > 69);
    const p = bot.entity.position;
    if (endFlatDistance(p, to) <= 16) break;
    let a = Math.atan2(p.z, p.x);
    if (Math.hypot(p.x, p.z) > 43) {
      const step = Math.PI / 5; // in through a gap between pillars
      a = (Math.floor(a / step) + 0.5) * step;
    } else {
      const turn = Math.atan2(to.z, to.x) - a;
      a += Math.max(-0.5, Math.min(0.5, Math.atan2(Math.sin(turn), Math.cos(turn))));
    }
    const r = 28 + (i % 3) - 1;
    await endTry('walk', () => goTo({ x: Math.round(r * Math.cos(a)), z: Math.round(r * Math.sin(a)) }));
  }
  await goTo({ x: to.x, z: to.z });
}

async function endReachIsland() {
  const arrived = () => bot.entity.position.y >= 55 && Math.hypot(bot.entity.position.x, bot.entity.position.z) < 76;
  for (let i = 0; i < 5 && !arrived(); i++) {
    const p = bot.entity.position.floored();
    if (p.x > 90 && p.y < 53) {
      // Bridge any gap between the platform and the island.
      const stone = bot.findBlocks({ matching: mcData.blocksByName.end_stone.id, maxDistance: 64, count: 1 })[0];
      if (!stone) await endTry('bridge', () => bridge({ x: p.x - 20, y: p.y, z: p.z }));
      else if (endFlatDistance(stone, p) > 3.7) await endTry('bridge', () => bridge({ x: stone.x, y: p.y, z: stone.z }));
    }
    if (i > 0) await endTry('go up', () => goUp());
    await endTry('walk inland', () => goTo({ x: 62 - 2 * i, z: i % 2 ? -12 : 12 }));
    if (bot.entity.position.y < 55 && Math.hypot(bot.entity.position.x, bot.entity.position.z) < 85) {
      await endTry('go up', () => goUp());
    }
  }
  if (!arrived()) throw new Error(`could not get onto the island, at ${bot.entity.position.floored()}`);
}

// Gets end_stone to climb on, and leaves behind the rubble that the dragon can break.
async function endStockStone(count) {
  for (const junk of ['rotten_flesh', 'wooden_pickaxe', 'raw_copper', 'egg', 'warped_roots', 'bone', 'stone_bricks']) {
    if (have('end_stone') || bot.inventory.items().length < 35) break;
    if (have(junk)) await endTry('drop', () => drop(junk));
  }
  for (let i = 0; i < 16 && have('end_stone') < count; i++) {
    await endAvoidDragon(false);
    await endTry('mine end_stone', () => mine('end_stone', Math.max(1, Math.min(6, count - have('end_stone')))));
  }
  const weak = ['cobblestone', 'cobbled_deepslate', 'dirt', 'netherrack'].filter(n => have(n) > 0);
  if (weak.length && have('end_stone') >= count) {
    // Throw it away off the route, so that it is not picked up again.
    const p = bot.entity.position, a = Math.atan2(p.z, p.x);
    await endTry('step aside', () => goTo({ x: Math.round(21 * Math.cos(a)), z: Math.round(21 * Math.sin(a)) }));
    await endTry('drop', () => drop(weak));
  }
}

// The nearest untried place from which an arrow should clear the pillar's edge.
function endShootingSpot(c, tried) {
  const range = Math.max(26, (c.position.y - 62) * 1.3 + 8);
  const inward = Math.atan2(-c.position.z, -c.position.x);
  const clouds = bot.findEntities({ matching: 'area_effect_cloud', maxDistance: 96 });
  const here = bot.entity.position;
  const spots = [];
  for (const extra of [0, 7, 14]) {
    for (let a = -5; a <= 5; a++) {
      const s = {
        x: Math.round(c.position.x + (range + extra) * Math.cos(inward + a * 0.16)),
        z: Math.round(c.position.z + (range + extra) * Math.sin(inward + a * 0.16)),
      };
      const r = Math.hypot(s.x, s.z);
      if (r < 22 || r > 34) continue; // clear of the fountain, inside the ring
      if (tried.some(t => endFlatDistance(t, s) < 6)) continue;
      if (clouds.some(k => endFlatDistance(k.position, s) < (k.radius || 4) + 4)) continue;
      s.cost = endFlatDistance(s, here) + extra * 3;
      spots.push(s);
    }
  }
  return spots.sort((a, b) => a.cost - b.cost)[0];
}

async function endShootCrystal(c, budget, deadline) {
  const tried = [];
  const floor = Math.max(0, have('arrow') - budget);
  for (let i = 0; i < 6 && have('arrow') > floor && Date.now() < deadline; i++) {
    const spot = endShootingSpot(c, tried);
    if (!spot) return;
    tried.push(spot);
    if (!(await endTry('walk to shoot', () => endWalk(spot)))) continue;
    for (let n = 0; n < 3 && have('arrow') > floor; n++) {
      await endAvoidDragon(false);
      const target = endCrystalStands(c);
      if (!target) return;
      if (!(await endTry('shoot', () => shoot(target)))) break;
      await bot.waitForTicks(8);
    }
    if (!endCrystalStands(c)) return;
    await endRecover();
  }
}

async function endClimbToCrystal(c, attempt) {
  const cx = Math.floor(c.position.x), cz = Math.floor(c.position.z);
  const top = endPillarTop(c);
  const radius = Math.max(2, Math.min(5, 2 + Math.floor((top - 76) / 9)));
  const sides = [[1, 0], [-1, 0], [0, 1], [0, -1]].sort((a, b) => (a[0] * cx + a[1] * cz) - (b[0] * cx + b[1] * cz));
  const [dx, dz] = sides[attempt % 2];
  const cell = (k, y) => new Vec3(cx + dx * k, y, cz + dz * k);
  const standsAt = k => endFlatDistance(bot.entity.position.floored(), cell(k, 0)) < 0.5;
  const foot = cell(radius + 1, 0);

  await endWalk({ x: Math.round(cx * 0.66), z: Math.round(cz * 0.66) });
  await endStockStone(top - 58 + 14);
  await endWalk(foot);
  await endRecover();
  // Start only while the dragon is circling, and well away.
  for (let i = 0; i < 90; i++) {
    await endAvoidDragon(false);
    const d = endDragon();
    if (!d || (d.phase === 'circling' && endFlatDistance(d.position, foot) > (i < 60 ? 55 : 35))) break;
    await bot.waitForTicks(10);
  }
  if (!standsAt(radius + 1)) await goTo({ x: foot.x, z: foot.z });
  if (!standsAt(radius + 1)) await goTo(cell(radius + 1, Math.floor(bot.entity.position.y)));
  if (!standsAt(radius + 1)) throw new Error('not at the foot of the pillar');
  const baseY = Math.min(65, Math.floor(bot.entity.position.y));

  const hit = async () => {
    const target = endCrystalStands(c);
    // Only with the whole body below the crystal's base, out of the blast.
    if (!target || bot.entity.position.y > top - 0.9) return;
    await strike(target);
    await bot.waitForTicks(5);
  };
  const openBars = async () => {
    for (const y of [top, top + 1]) {
      const b = bot.blockAt(cell(2, y));
      if (!b || b.name === 'iron_bars') await endTry('dig bars', () => dig(cell(2, y)));
    }
  };

  try {
    for (let i = 0; i < 14 && bot.entity.position.y < top - 2.5; i++) {
      await endAvoidDragon(true);
      if (!standsAt(radius + 1)) throw new Error('knocked off the column');
      if (bot.health < 14) throw new Error('too hurt to climb on');
      await pillar(Math.min(top - 2, Math.floor(bot.entity.position.y) + 5));
    }
    if (!standsAt(radius + 1) || bot.entity.position.y < top - 2.5) throw new Error('knocked off the column');
    for (let k = radius; k >= 3; k--) { // a wide pillar: cut in until within reach
      await dig(cell(k, top - 1));
      await dig(cell(k, top - 2));
      await goTo(cell(k, top - 2));
    }
    await openBars();
    await endTry('strike', hit);
    if (endCrystalStands(c) && standsAt(3) && bot.entity.position.y > top - 2.5) {
      await pillar(top - 1);
      await openBars();
      await endTry('strike', hit);
      const target = endCrystalStands(c);
      if (target && have('arrow') > 0 && bot.entity.position.y <= top - 0.9) {
        await endTry('close shot', () => shoot(target));
      }
    }
  } catch (e) {
    if (/bot died/.test(e.message)) throw e;
    log(`climb at ${cx},${cz}: ${e.message}`);
  }
  if (bot.entity.position.y > top - 3 && !standsAt(radius + 1) && endFlatDistance(bot.entity.position, foot) < 6) {
    await endTry('back to the column', () => goTo(cell(radius + 1, top - 2)));
  }
  await endDescend(standsAt(radius + 1) ? baseY : 66);
}

async function breakEndCrystals() {
  if (!String(bot.dimension).includes('end')) throw new Error('not in the End');
  const deadline = Date.now() + 27 * 60 * 1000;
  const caged = c => [79, 82].includes(endPillarTop(c));
  log(`start at ${bot.entity.position.floored()}, ${have('arrow')} arrows, ${have('cobblestone') + have('end_stone')} rubble`);
  for (const part of ['helmet', 'chestplate', 'leggings', 'boots']) {
    const item = ['netherite', 'diamond', 'iron'].map(t => `${t}_${part}`).find(n => have(n) > 0);
    if (item) await endTry('equip', () => equip(item));
  }
  if (bot.entity.position.y > 69) await endDescend(65);
  await endReachIsland();

  const climb = async (c, round) => {
    await endTry('climb', () => endClimbToCrystal(c, round));
    log(`crystal at ${c.position.floored()} ${endCrystalStands(c) ? 'still stands' : 'is gone'}; at ${bot.entity.position.floored()}, health ${Math.round(bot.health)}`);
    await endRecover();
  };

  for (let round = 0; round < 6 && Date.now() < deadline; round++) {
    // Every crystal shows from inside the ring.
    for (let i = 0; i < 3; i++) {
      const p = bot.entity.position;
      if (Math.hypot(p.x, p.z) <= 35) break;
      const a = Math.atan2(p.z, p.x) + i * 0.5;
      await endTry('walk in', () => endWalk({ x: Math.round(27 * Math.cos(a)), z: Math.round(27 * Math.sin(a)) }));
    }
    await bot.waitForTicks(20);
    const left = endCrystalsInSight();
    log(`round ${round}: ${left.length} crystals [${left.map(c => c.position.floored()).join(' ')}], ${have('arrow')} arrows, health ${Math.round(bot.health)}`);
    if (!left.length) {
      if (Math.hypot(bot.entity.position.x, bot.entity.position.z) <= 36) return;
      continue;
    }

    // The cages first: the more crystals stand, the less the dragon perches and charges.
    for (const c of left.filter(caged)) {
      if (Date.now() < deadline && endCrystalStands(c)) await climb(c, round);
    }

    const open = left.filter(c => !caged(c));
    while (open.length && have('bow') && have('arrow') && Date.now() < deadline) {
      const costs = new Map(open.map(c => [c, endShootingSpot(c, [])?.cost ?? 999]));
      open.sort((a, b) => costs.get(a) - costs.get(b));
      const c = open.shift();
      await endRecover();
      await endShootCrystal(c, 5, deadline);
    }

    if (round >= 3 || !have('bow') || !have('arrow')) {
      for (const c of left.filter(c => !caged(c))) {
        if (Date.now() < deadline && endCrystalStands(c)) await climb(c, round);
      }
    }
  }
  const left = endCrystalsInSight();
  if (left.length) throw new Error(`${left.length} crystals left: ${left.map(c => c.position.floored()).join(' ')}`);
}
