function dragonInSight() {
  return bot.findEntities({ matching: 'ender_dragon', maxDistance: 160 })[0];
}

function dragonIsDying(d) {
  return d.phase === 'dying' || (typeof d.health === 'number' && d.health <= 0);
}

function dragonFlat(a, b) {
  return Math.hypot(a.x - b.x, a.z - b.z);
}

function dragonFromMiddle() {
  return dragonFlat(bot.entity.position, { x: 0.5, z: 0.5 });
}

function dragonPolar(r, a) {
  return { x: Math.round(r * Math.cos(a)), z: Math.round(r * Math.sin(a)) };
}

// A cell that has not been seen counts as solid.
function dragonSolid(p) {
  const b = bot.blockAt(p);
  return !b || b.boundingBox === 'block';
}

function dragonClouds() {
  return bot.findEntities({ matching: 'area_effect_cloud', maxDistance: 64 });
}

function dragonBreathAt(p, margin, clouds) {
  return (clouds || dragonClouds()).some(c =>
    (p.y === undefined || Math.abs(c.position.y - p.y) < 2.6) &&
    dragonFlat(c.position, { x: Math.floor(p.x) + 0.5, z: Math.floor(p.z) + 0.5 }) < (c.radius || 3) + margin);
}

async function dragonTry(label, action) {
  try {
    await action();
    return true;
  } catch (e) {
    if (/bot died/.test(e.message)) throw e;
    if (label) log(`${label}: ${e.message}`);
    await bot.waitForTicks(2);
    return false;
  }
}

async function dragonReachIsland() {
  const arrived = () => bot.entity.position.y >= 55 && dragonFromMiddle() < 76;
  for (let i = 0; i < 5 && !arrived(); i++) {
    const p = bot.entity.position.floored();
    if (p.x > 90 && p.y < 53) {
      const stone = bot.findBlocks({ matching: mcData.blocksByName.end_stone.id, maxDistance: 64, count: 1 })[0];
      if (!stone) await dragonTry('bridge', () => bridge({ x: p.x - 20, y: p.y, z: p.z }));
      else if (dragonFlat(stone, p) > 3.7) await dragonTry('bridge', () => bridge({ x: stone.x, y: p.y, z: stone.z }));
    }
    if (i > 0) await dragonTry('go up', () => goUp());
    await dragonTry('walk inland', () => goTo({ x: 62 - 2 * i, z: i % 2 ? -12 : 12 }));
    if (bot.entity.position.y < 55 && dragonFromMiddle() < 85) await dragonTry('go up', () => goUp());
  }
  if (!arrived()) throw new Error(`could not get onto the island, at ${bot.entity.position.floored()}`);
}

// The height of the fountain's rim.
function dragonFountainY() {
  const blocks = bot.findBlocks({ matching: mcData.blocksByName.bedrock.id, maxDistance: 48, count: 200 })
    .filter(p => Math.hypot(p.x, p.z) < 3.6);
  const rim = blocks.filter(p => Math.hypot(p.x, p.z) > 2.6);
  if (rim.length) return Math.max(...rim.map(p => p.y));
  const post = blocks.filter(p => p.x === 0 && p.z === 0);
  return post.length ? Math.max(...post.map(p => p.y)) - 3 : null;
}

function dragonPortalOpen() {
  return !!bot.findBlock({ matching: mcData.blocksByName.end_portal.id, maxDistance: 48 });
}

// The tunnel runs along x = 6: a ramp down from z = top, a level stretch, and two steps up to an open pit at z = 0.
// The perched dragon's wings and bite reach down to about y + 2, and the bot's head stays below that.
function dragonPlanTunnel(y) {
  const at = z => new Vec3(6, z <= 2 ? y - 1 - z : z <= 13 ? y - 3 : y - 16 + z, z);
  const surface = z => {
    for (let h = y + 7; h > y - 6; h--) if (bot.blockAt(new Vec3(7, h, z))?.boundingBox === 'block') return h + 1;
    return y + 1;
  };
  let top = 14;
  while (top < 22 && at(top).y < surface(top)) top++;
  const jobs = [];
  const add = (from, p) => jobs.push({ from, p, tries: 0 });
  for (let z = top; z >= 0; z--) {
    for (const h of z >= 13 || z === 1 || z === 2 ? [2, 1, 0] : [1, 0]) add(Math.min(top, z + 1), at(z).offset(0, h, 0));
  }
  // Open to the sky and towards the fountain, so that the dragon sees the bot and turns its head this way.
  for (let h = 0; h <= 3; h++) for (const [x, z] of [[6, 0], [5, 0], [5, 1], [6, 1]]) add(0, new Vec3(x, y + h, z));
  return { y, top, at, jobs, step: new Vec3(5, y, 0), ready: false };
}

function dragonInTunnel(t) {
  const p = bot.entity.position.floored();
  if (p.x === 5 && (p.z === 0 || p.z === 1)) return p.y <= t.y;
  return p.x === 6 && p.z >= 0 && p.z <= t.top && Math.abs(p.y - t.at(p.z).y) <= 1;
}

// Goes to a place in the tunnel, by its mouth and in hops, so that the path never crosses the surface.
async function dragonTravel(t, z) {
  if (!dragonInTunnel(t)) {
    if (!await dragonTry('to the mouth', () => goTo({ x: 6, z: t.top }))) return false;
    if (z >= t.top) return true;
    if (!await dragonTry('down the ramp', () => goTo(t.at(Math.max(z, 12))))) return false;
  }
  for (let i = 0; i < 4; i++) {
    if (!dragonInTunnel(t)) return false;
    const here = bot.entity.position.floored();
    if (here.x === 6 && here.z === z) return true;
    const next = here.z + Math.max(-10, Math.min(10, z - here.z));
    if (!await dragonTry('along the tunnel', () => goTo(next >= t.top ? { x: 6, z: t.top } : t.at(next)))) return false;
  }
  return dragonInTunnel(t);
}

// Digs one more block of the tunnel. Returns false if breath is in the way.
async function dragonDigOn(t) {
  const job = t.jobs.find(j => j.tries < 4 && dragonSolid(j.p));
  if (!job) {
    t.ready = true;
    return true;
  }
  if (dragonBreathAt(t.at(job.from), 1) || (!dragonInTunnel(t) && dragonBreathAt({ x: 6, z: t.top }, 1))) return false;
  if (!await dragonTravel(t, job.from)) {
    job.tries += 0.5;
    return true;
  }
  job.tries++;
  await dragonTry('dig', () => dig(job.p));
  return true;
}

// Waits in the open, far from the fountain, and far enough from the tunnel's mouth to keep fireballs off it.
async function dragonGoWait(t) {
  if (t && dragonInTunnel(t)) await dragonTravel(t, t.top);
  const p = bot.entity.position, clouds = dragonClouds(), mouth = { x: 6, z: t ? t.top : 17 };
  let best = null, bestCost = Infinity;
  for (const r of [24, 28, 32]) {
    for (let i = 0; i < 32; i++) {
      const s = dragonPolar(r, i * Math.PI / 16), gap = dragonFlat(s, mouth);
      let cost = 0.6 * dragonFlat(s, p) + (gap < 11 ? 40 : gap) + Math.random() * 2;
      if (dragonBreathAt(s, 4, clouds)) cost += 100;
      for (const k of [0.35, 0.7]) {
        const on = { x: p.x + (s.x - p.x) * k, z: p.z + (s.z - p.z) * k };
        if (dragonBreathAt(on, 1, clouds)) cost += 25;
        if (Math.hypot(on.x, on.z) < 15) cost += 40;
      }
      if (cost < bestCost) { best = s; bestCost = cost; }
    }
  }
  await dragonTry('walk to wait', () => goTo(best));
}

// Gets out of the path of a low dragon, or meets it with the shield. Returns whether it had to.
async function dragonDodge(d) {
  const p = bot.entity.position, gap = dragonFlat(d.position, p);
  if (d.phase === 'perched' || gap > 45) return false;
  if (d.position.y > p.y + 8 && d.phase !== 'charging') return false;
  if (gap < 14 && have('shield')) {
    await dragonTry('', () => raiseShield(0.8, d));
    return true;
  }
  if (!d.head || !['charging', 'taking_off'].includes(d.phase)) return false;
  const length = dragonFlat(d.head, d.position) || 1;
  const hx = (d.head.x - d.position.x) / length, hz = (d.head.z - d.position.z) / length;
  const rx = p.x - d.position.x, rz = p.z - d.position.z;
  const aside = rz * hx - rx * hz;
  if (rx * hx + rz * hz < 0 || Math.abs(aside) > 12) return false;
  const s = aside < 0 ? -1 : 1;
  const to = { x: p.x - hz * s * 13, z: p.z + hx * s * 13 };
  await dragonTry('', () => goTo(dragonPolar(Math.min(33, Math.max(22, Math.hypot(to.x, to.z))), Math.atan2(to.z, to.x))));
  return true;
}

// One landing, fought from the pit. It breathes 3.8 s after it sits or ends its last breath, and 2.5 s after it first sees the bot.
async function dragonFightPerch(t) {
  const peek = t.at(1), pit = t.at(0), hide = t.at(3);
  const stand = async cell => {
    if (bot.entity.position.floored().distanceTo(cell) < 0.5) return;
    if (dragonInTunnel(t)) await dragonTry('', () => standGround(cell));
  };
  const snack = async () => {
    if (bot.food < 20 && (bot.health < 18 || bot.food < 15)) await dragonTry('', () => eat());
  };
  if (!await dragonTravel(t, 3)) return;
  await dragonTry('', () => standGround());

  const until = Date.now() + 130000;
  let hits = 0, windows = 0, height = null, breathAt = null, flaming = false;
  let late = dragonInSight()?.phase === 'perched';
  while (Date.now() < until && dragonInTunnel(t)) {
    await bot.waitForTicks(1);
    const d = dragonInSight();
    if (!d || dragonIsDying(d)) break;
    const clouds = dragonClouds();

    if (d.phase !== 'perched') {
      breathAt = null;
      late = flaming = false;
      const watch = d.phase === 'landing' && bot.health >= 12 && !dragonBreathAt(pit, 1, clouds) &&
        (d.position.y > t.y + 2.3 || dragonFlat(d.position, pit) > 20);
      await stand(watch ? peek : hide);
      const gap = dragonFlat(d.position, bot.entity.position);
      if (d.phase !== 'landing' && (gap > 28 || d.position.y > t.y + 14)) break;
      if (gap > 30) await snack();
      continue;
    }

    height = d.position.y - t.y;
    const head = d.head || d.position;
    const flame = clouds.find(c => dragonFlat(c.position, head) < 4 && dragonFlat(c.position, d.position) > 7 && (c.radius || 5) > 4.4 && (c.radius || 5) < 5.6);
    if (flame) {
      flaming = true;
      late = false;
      breathAt = null;
      if (dragonFlat(flame.position, pit) < 8.5) {
        await stand(hide);
        await snack();
      } else {
        await stand(peek); // in its sight, for when it next turns
      }
      continue;
    }
    if (breathAt === null || Date.now() > breathAt + 2500) {
      breathAt = Date.now() + (late ? 2800 : 3700);
      late = flaming = false;
      windows++;
    }

    const high = height > 4.55 && dragonSolid(t.step.offset(0, -1, 0));
    const facing = dragonFlat(head, pit) < 6;
    const timeLeft = breathAt - Date.now();
    if (bot.health < 12 || dragonBreathAt(pit, 0.5, clouds) || (facing && timeLeft < (high ? 1400 : 1100))) {
      await stand(hide);
      if (bot.health < 12) await snack();
      continue;
    }
    // Stepping up is a jump, which must stay below the wings.
    await stand(height < 3.15 ? peek : high && facing ? t.step : pit);
    if (facing && breathAt - Date.now() < 900) continue;
    let struck = false;
    await dragonTry('', async () => { struck = await strike(dragonInSight() || d); });
    if (struck) hits++;
  }
  const d = dragonInSight();
  log(`perch: ${hits} blows in ${windows} chances, sat ${height === null ? '?' : height.toFixed(1)} up, dragon ${d ? Math.round(d.health) + ' ' + d.phase : 'unseen'}, health ${Math.round(bot.health)}, at ${bot.entity.position.floored()}${dragonInTunnel(t) ? '' : ' (out of the tunnel)'}`);
}

async function killEnderDragon({ count }) {
  if (!String(bot.dimension).includes('end')) throw new Error('not in the End');
  const deadline = Date.now() + 48 * 60 * 1000;
  const seen = dragonInSight();
  log(`start at ${bot.entity.position.floored()}, ${have('arrow')} arrows, dragon ${seen ? seen.health + ' ' + seen.phase : 'unseen'}`);
  for (const part of ['helmet', 'chestplate', 'leggings', 'boots']) {
    const item = ['netherite', 'diamond', 'iron'].map(m => `${m}_${part}`).find(n => have(n) > 0);
    if (item) await dragonTry('', () => equip(item));
  }
  if (have('shield')) await dragonTry('', () => equip('shield'));

  await dragonReachIsland();
  if (dragonFromMiddle() > 45) await dragonTry('walk in', () => goTo({ x: 28, z: 11 }));
  if (bot.findEntities({ matching: 'end_crystal', maxDistance: 128 }).length && typeof breakEndCrystals === 'function') {
    await dragonTry('crystals', () => breakEndCrystals({}));
  }

  let t = null, lastSeen = Date.now(), lastShot = 0, nextChore = 0, looks = 0;
  while (Date.now() < deadline) {
    await bot.waitForTicks(1);
    const d = dragonInSight();
    const r = dragonFromMiddle();
    if (!d) {
      if (dragonPortalOpen()) { log('the portal is open: the dragon is dead'); return; }
      if (r < 20 || r > 34) await dragonGoWait(t);
      if (Date.now() - lastSeen > 180000) throw new Error('no dragon seen for 3 minutes, and no portal');
      await bot.waitForTicks(10);
      continue;
    }
    lastSeen = Date.now();

    if (dragonIsDying(d)) {
      if (t && dragonInTunnel(t)) await dragonTravel(t, 5);
      else if (r < 14) await dragonGoWait(t);
      for (let i = 0; i < 60 && dragonInSight(); i++) await bot.waitForTicks(20);
      await bot.waitForTicks(40);
      if (!dragonInSight()) { log('the dragon is dead'); return; }
      continue;
    }

    const inside = !!t && dragonInTunnel(t);
    const coming = d.phase === 'landing' || d.phase === 'perched';
    if (!inside && await dragonDodge(d)) continue;

    if (!t) {
      const spot = { x: 8, z: Math.max(10, 18 - 2 * looks) };
      if (!dragonBreathAt(spot, 2) && (d.phase === 'circling' || (d.phase === 'perched' && !looks))) {
        if (r > 15 && dragonFlat(bot.entity.position, spot) > 26) await dragonGoWait(null);
        await dragonTry('look at the fountain', () => goTo(spot));
        const y = dragonFountainY();
        looks++;
        if (y !== null) {
          t = dragonPlanTunnel(y);
          log(`fountain at y = ${y}; tunnel mouth at ${t.at(t.top)}`);
        }
        continue;
      }
    } else if (!t.ready) {
      if ((inside || bot.health >= 14) && await dragonDigOn(t)) continue;
      if (inside && bot.entity.position.z < 13) { // wait under cover for the breath to clear
        if (bot.entity.position.z < 4) await dragonTravel(t, 5);
        await bot.waitForTicks(10);
        continue;
      }
    } else if (coming && (inside || (!dragonBreathAt({ x: 6, z: t.top }, 0.5) && !dragonBreathAt(t.at(13), 0.5)))) {
      await dragonFightPerch(t);
      // Clear anything that has been put in the tunnel meanwhile.
      for (const j of t.jobs) j.tries = Math.min(j.tries, 2);
      t.ready = !t.jobs.some(j => dragonSolid(j.p));
      continue;
    }

    if (inside && bot.entity.position.z < 13) {
      // Heal under cover. Then go out, since it will not land until it has seen the bot and spat at it.
      if (bot.health < 17 && (bot.food >= 18 || await dragonTry('', () => eat()))) {
        await dragonTravel(t, 6);
        await bot.waitForTicks(10);
        continue;
      }
      if (dragonBreathAt({ x: 6, z: t.top }, 1) || ['taking_off', 'charging'].includes(d.phase)) {
        await dragonTravel(t, 8);
        await bot.waitForTicks(4);
        continue;
      }
    }
    if (r < 22 || r > 35 || dragonBreathAt(bot.entity.position, 2)) {
      await dragonGoWait(t);
      continue;
    }
    if (bot.food < 20 && (bot.health < 17 || bot.food < 16) && await dragonTry('', () => eat())) continue;

    const distance = d.position.distanceTo(bot.entity.position);
    if (d.phase === 'circling' && Date.now() > nextChore) {
      nextChore = Date.now() + 8000;
      const water = have('bucket') && bot.findBlock({ matching: mcData.blocksByName.water.id, maxDistance: 16 });
      const gap = t ? dragonFlat(bot.entity.position, { x: 6, z: t.top }) : 12;
      if (water && Math.abs(water.position.y - bot.entity.position.y) < 4 && Math.hypot(water.position.x, water.position.z) > 16) {
        await dragonTry('', () => use('bucket', 'water'));
      } else if (gap > 20 || gap < 9) await dragonGoWait(t);
      continue;
    }

    if (['circling', 'strafing', 'taking_off', 'landing'].includes(d.phase) && distance < 40 &&
        have('bow') && have('arrow') && Date.now() - lastShot > 500) {
      await dragonTry('', () => shoot(d));
      lastShot = Date.now();
    } else {
      await bot.waitForTicks(2);
    }
  }
  const d = dragonInSight();
  throw new Error(`out of time, dragon at ${d ? d.health : 'unknown'} health`);
}
