function blazeGap(p) {
  return bot.entity.position.distanceTo(new Vec3(p.x, p.y, p.z));
}

function blazesInSight(maxDistance) {
  return bot.findEntities({ matching: 'blaze', maxDistance }).filter(e => !(e.health <= 0));
}

function blazeHasFood() {
  return bot.inventory.items().some(i => /cooked|bread|porkchop|beef|mutton|baked|carrot|apple/.test(i.name));
}

function blazeRubble(n) {
  return ['cobblestone', 'cobbled_deepslate', 'netherrack', 'dirt', 'blackstone'].find(b => have(b) >= n);
}

async function blazeTry(state, label, action) {
  try {
    return (await action()) !== false;
  } catch (e) {
    if (/bot died/.test(e.message)) throw e;
    if (state.errors++ < 15) log(`${label}: ${e.message}`);
    await bot.waitForTicks(2);
    return false;
  }
}

function blazeCanStand(p) {
  const floor = bot.blockAt(p.offset(0, -1, 0));
  if (!floor || floor.boundingBox !== 'block' || /fence|magma|spawner/.test(floor.name)) return false;
  return [0, 1].every(dy => bot.blockAt(p.offset(0, dy, 0))?.name.endsWith('air'));
}

// Can be stood in, and is not beside a drop or lava.
function blazeSafeCell(p) {
  return blazeCanStand(p) && [[1, 0], [-1, 0], [0, 1], [0, -1]].every(([i, k]) => {
    const column = [0, -1, -2].map(dy => bot.blockAt(p.offset(i, dy, k)));
    return !column.some(b => b?.name === 'lava') && column.some(b => !b || b.boundingBox === 'block');
  });
}

async function blazeMakeRoom(state) {
  const junk = ['gravel', 'rotten_flesh', 'raw_copper', 'bone', 'nether_brick_fence', 'nether_bricks', 'nether_wart_block', 'soul_sand'];
  if (have('diamond_sword') || have('iron_sword')) junk.push('stone_sword');
  for (const name of junk) {
    if (bot.inventory.items().length < 35) return;
    if (have(name) > 0) await blazeTry(state, 'Drop', () => drop(name));
  }
  if (have('blaze_rod') && blazeRubble(1)) return;
  for (const name of ['iron_boots', 'iron_helmet', 'iron_leggings', 'iron_sword', 'iron_pickaxe']) {
    if (bot.inventory.items().length < 36) return;
    if (have(name) > 1) await blazeTry(state, 'Drop', () => drop({ [name]: 1 }));
  }
}

function blazeBeasts(maxDistance) {
  return bot.findEntities({ matching: ['hoglin', 'zoglin', 'piglin_brute'], maxDistance });
}

// Walls the bot in where it stands. Returns the cells that were filled.
async function blazeWallIn(state) {
  const block = blazeRubble(10);
  if (!block) return [];
  const p = bot.entity.position.floored();
  const cells = [];
  for (const dy of [0, 1]) for (const [i, k] of [[1, 0], [-1, 0], [0, 1], [0, -1]]) cells.push(p.offset(i, dy, k));
  cells.push(p.offset(1, 2, 0), p.offset(0, 2, 0));
  const open = cells.filter(c => bot.blockAt(c)?.boundingBox === 'empty');
  if (open.length) await blazeTry(state, 'Wall in', () => build(open.map(c => ({ x: c.x, y: c.y, z: c.z, block }))));
  return open;
}

async function blazeRecover(state, spawner) {
  if (state.rests++ < 5) log(`Resting at ${bot.entity.position.floored()}, health ${Math.round(bot.health)}.`);
  // Blazes pile up while the bot rests within 16 blocks of their spawner.
  if (spawner && blazeGap(spawner) < 17 && bot.health >= 11) {
    const away = blazeRefuge(state, spawner);
    if (away) await blazeTry(state, 'Retreat', () => standGround(away));
  }
  let walls = null;
  const until = Date.now() + 45000;
  while (bot.health < 19 && Date.now() < until) {
    const near = bot.findEntities({ matching: ['wither_skeleton', 'blaze', 'hoglin', 'magma_cube'], maxDistance: 2.8 })[0];
    if (near && await blazeTry(state, 'Strike', () => strike(near))) continue;
    if (!walls && bot.findEntities({ matching: ['blaze', 'wither_skeleton', 'skeleton', 'hoglin'], maxDistance: 24 }).length) {
      walls = await blazeWallIn(state);
      await blazeTry(state, 'Stand', () => standGround());
    }
    if (bot.food < 20 && blazeHasFood()) await blazeTry(state, 'Eat', () => eat());
    else if (bot.food < 18) break;
    await bot.waitForTicks(10);
  }
  if (bot.food < 20 && blazeHasFood()) await blazeTry(state, 'Eat', () => eat());
  for (const c of (walls || []).reverse()) {
    if (bot.health < 17) break;
    if (blazeGap(c) < 4) await blazeTry(state, 'Unwall', () => dig(c));
  }
}

// Notes where hoglins are, and deals with close ones. Returns whether it acted.
async function blazeHandleBeasts(state) {
  for (const e of blazeBeasts(48)) state.beasts.set(e.id, { at: e.position, time: Date.now() });
  const near = () => blazeBeasts(14).filter(e => Math.abs(e.position.y - bot.entity.position.y) < 3.5);
  const herd = near().filter(e => blazeGap(e.position) < 5 || Date.now() > (state.skip[`beast${e.id}`] || 0));
  if (!herd.length) return false;
  const first = herd[0];
  if (near().length === 1 && bot.health >= 17) {
    if (blazeGap(first.position) > 8) return false;
    if (await blazeTry(state, 'Hoglin', () => attack(first.name))) return true;
  }
  if (blazesInSight(24).length && blazeGap(first.position) > 8) return false;

  // They cannot reach two blocks up, and the sword still reaches them.
  const feet = bot.entity.position.floored();
  if (!state.perch || state.perch.distanceTo(feet) > 0.5) {
    if (await blazeTry(state, 'Pillar', () => pillar(feet.y + 2))) state.perch = bot.entity.position.floored();
  }
  await blazeTry(state, 'Stand', () => standGround());
  const until = Date.now() + 60000;
  let lastBlow = Date.now();
  while (Date.now() < until) {
    const left = near();
    if (bot.health >= 18 && (!left.length || Date.now() - lastBlow > 6000)) break;
    if (blazesInSight(20).length || bot.health < 9) {
      if (bot.health < 15) await blazeRecover(state, null);
      break;
    }
    const perched = state.perch && state.perch.distanceTo(bot.entity.position.floored()) < 0.5;
    if (left[0] && (!perched || bot.health >= 14 || bot.food >= 20) && await blazeTry(state, 'Strike', () => strike(left[0]))) {
      lastBlow = Date.now();
      continue;
    }
    if (bot.health < 18 && bot.food < 20 && blazeHasFood()) await blazeTry(state, 'Eat', () => eat());
    await bot.waitForTicks(3);
  }
  for (const e of near()) state.skip[`beast${e.id}`] = Date.now() + 45000;
  return true;
}

// How much a place should be avoided because of hoglins.
function blazeRisk(state, p) {
  let risk = 0;
  for (const b of state.beasts.values()) {
    if (Math.abs(b.at.y - p.y) < 4 && Date.now() - b.time < 180000 && p.distanceTo(b.at) < 16) risk += 30;
  }
  return Math.min(risk, 90);
}

// A place out of the spawner's range, preferably one already walked.
function blazeRefuge(state, spawner) {
  const here = bot.entity.position;
  const pick = list => list.filter(p => p.distanceTo(spawner) > 18 && p.distanceTo(here) < 30 && Math.abs(p.y - here.y) < 8)
    .map(p => ({ p, cost: p.distanceTo(here) })).sort((a, b) => a.cost - b.cost).slice(0, 20)
    .map(c => c.p).find(p => blazeRisk(state, p) < 60 && blazeCanStand(p));
  return pick(state.trail) || pick([...state.nodes.values()].filter(n => n.level >= 4 && !n.roof).map(n => n.p));
}

function blazeMeleeSpot(blaze) {
  const at = blaze.position.floored();
  const cells = [];
  for (const [dx, dz] of [[0, 0], [1, 0], [-1, 0], [0, 1], [0, -1], [1, 1], [1, -1], [-1, 1], [-1, -1]]) {
    for (const dy of [0, -1, -2, -3]) cells.push(at.offset(dx, dy, dz));
  }
  const here = bot.entity.position;
  return cells.filter(p => Math.abs(p.y - here.y) <= 5)
    .sort((a, b) => a.distanceTo(here) - b.distanceTo(here)).find(blazeSafeCell);
}

// Does the most urgent bit of healing, fighting or picking up. Returns false if there was none.
async function blazeFightStep(state, spawner) {
  if (await blazeHandleBeasts(state)) return true;
  const blazes = blazesInSight(28);
  const first = blazes[0];
  const crowd = blazes.length;
  if (bot.health <= (crowd === 1 ? 13 : crowd === 2 ? 14 : 15)) {
    if (!blazeHasFood() && bot.food < 18) state.starving = true;
    else await blazeRecover(state, spawner);
    return true;
  }
  const armed = have('bow') > 0 && have('arrow') > 0;

  if (spawner && crowd >= 4 && blazeGap(spawner) < 17 && Date.now() > state.nextRetreat) {
    state.nextRetreat = Date.now() + 20000;
    const away = blazeRefuge(state, spawner);
    if (away && await blazeTry(state, 'Back off', () => standGround(away))) return true;
  }

  const other = bot.findEntities({ matching: ['wither_skeleton', 'magma_cube'], maxDistance: 3.3 })[0];
  const close = other || blazes.filter(e => blazeGap(e.position) < 3.8).sort((a, b) => a.health - b.health)[0];
  if (close) {
    if (first) await blazeTry(state, 'Stand', () => standGround());
    if (await blazeTry(state, 'Strike', () => strike(close))) {
      if (close.name === 'blaze') state.lastKill = Date.now();
      return true;
    }
  }

  if (!first || (crowd <= 2 && bot.health >= 17)) {
    const rod = bot.findEntities({ matching: 'item', maxDistance: first ? 6 : 24 }).find(e =>
      (e.item?.name ?? e.item) === 'blaze_rod' && Math.abs(e.position.y - bot.entity.position.y) < 8 && (state.drops[e.id] || 0) < 2);
    if (rod) {
      state.drops[rod.id] = (state.drops[rod.id] || 0) + 1;
      if (!have('blaze_rod')) await blazeMakeRoom(state);
      await blazeTry(state, 'Collect', () => collect('blaze_rod'));
      return true;
    }
  }

  if (!first) {
    if (blazeHasFood() && (bot.food < 18 || (spawner && bot.food < 20))) return await blazeTry(state, 'Eat', () => eat());
    return false;
  }

  const allowed = key => Date.now() > (state.skip[key] || 0);
  const melee = async within => {
    for (const e of blazes.slice(0, 2)) {
      if (blazeGap(e.position) > within || !allowed(`walk${e.id}`) || blazeRisk(state, e.position) > 30) continue;
      const spot = blazeMeleeSpot(e);
      if (!spot) continue;
      if (crowd === 1 && bot.health >= 18 && blazeGap(e.position) < 8 && e.position.y - spot.y < 1.5) {
        if (await blazeTry(state, 'Attack', () => attack('blaze'))) state.lastKill = Date.now();
        else state.skip[`walk${e.id}`] = Date.now() + 15000;
        return true;
      }
      const walked = await blazeTry(state, 'Close in', () => standGround(spot));
      if (walked && await blazeTry(state, 'Strike', () => strike(e))) state.lastKill = Date.now();
      else state.skip[`walk${e.id}`] = Date.now() + (walked ? 1500 : 10000);
      return true;
    }
    return false;
  };
  if (crowd <= 3 && await melee(crowd === 1 ? 16 : crowd === 2 ? 10 : 7)) return true;

  if (have('shield') > 0 && allowed('shield') && bot.findEntities({ matching: 'small_fireball', maxDistance: 20 }).length) {
    await blazeTry(state, 'Stand', () => standGround());
    await blazeTry(state, 'Shield', () => raiseShield(1));
    state.skip.shield = Date.now() + 1000;
    return true;
  }

  if (armed) {
    const cost = e => blazeGap(e.position) + 0.7 * (e.health ?? 20);
    const mark = blazes.filter(e => allowed(`shot${e.id}`) && (crowd >= 3 || blazeGap(e.position) < 16))
      .sort((a, b) => cost(a) - cost(b))[0];
    if (mark) {
      await blazeTry(state, 'Stand', () => standGround());
      if (await blazeTry(state, 'Shoot', () => shoot(mark))) state.lastKill = Date.now();
      else state.skip[`shot${mark.id}`] = Date.now() + 8000;
      return true;
    }
  }
  return bot.health >= 18 && (!armed || crowd <= 3) && await melee(28);
}

// What a cell is: 'air', 'brick', 'solid', 'bad', or null if unseen. Each seen cell is looked at only once.
function fortressCell(state, x, y, z) {
  const key = `${x},${y},${z}`;
  const known = state.cells.get(key);
  if (known) return known;
  if (state.unseen.has(key)) return null;
  state.looks++;
  const b = bot.blockAt(new Vec3(x, y, z));
  if (!b) {
    state.unseen.add(key);
    return null;
  }
  const kind = /lava|fence/.test(b.name) ? 'bad' : b.name === 'nether_bricks' || b.name === 'nether_brick_stairs' ? 'brick' :
    b.boundingBox === 'empty' ? 'air' : 'solid';
  state.cells.set(key, kind);
  return kind;
}

// The map's node for standing at this cell, made if it is fortress floor.
function fortressNode(state, x, y, z) {
  const key = `${x},${y},${z}`;
  if (state.nodes.has(key)) return state.nodes.get(key);
  const at = dy => fortressCell(state, x, y + dy, z);
  if (at(-1) !== 'brick' || at(0) !== 'air' || (at(1) && at(1) !== 'air')) return null;
  const node = {
    p: new Vec3(x, y, z), links: new Set(), level: 0, open: false, fresh: true, visited: false,
    indoor: at(3) === 'brick', roof: at(-2) === 'air',
  };
  state.nodes.set(key, node);
  return node;
}

// Pauses now and then during mapping. Returns false if the bot is being hurt.
async function fortressBreath(state, health) {
  if (state.looks < 250) return true;
  state.looks = 0;
  await bot.waitForTicks(1);
  return bot.health >= health - 1;
}

// Spreads the map over connected floor. A node is `open` if the way on from it has not been seen.
async function growFortressMap(state) {
  state.unseen.clear();
  const here = bot.entity.position.floored(), health = bot.health, until = Date.now() + 7000;
  for (let dx = -2; dx <= 2; dx++) for (let dz = -2; dz <= 2; dz++) for (const dy of [0, 1, -1]) {
    fortressNode(state, here.x + dx, here.y + dy, here.z + dz);
  }
  const queue = [...state.nodes.values()].filter(n => n.fresh || (n.open && n.p.distanceTo(here) < 32))
    .sort((a, b) => a.p.distanceTo(here) - b.p.distanceTo(here));
  const queued = new Set(queue);
  for (let q = 0; q < queue.length && Date.now() < until; q++) {
    const n = queue[q], y = n.p.y;
    n.fresh = n.open = false;
    n.level = 0;
    for (const [i, k] of [[1, 0], [-1, 0], [0, 1], [0, -1]]) {
      const x = n.p.x + i, z = n.p.z + k;
      const feet = fortressCell(state, x, y, z);
      let next = null;
      if (!feet) n.open = true;
      else if (feet === 'brick') next = fortressNode(state, x, y + 1, z);
      else if (feet === 'air') {
        const floor = fortressCell(state, x, y - 1, z);
        if (!floor) n.open = true;
        else next = fortressNode(state, x, floor === 'air' ? y - 1 : y, z);
      }
      // Look past rubble, trees and holes on the walkway.
      if (!next && (feet === 'solid' || feet === 'air')) {
        for (let s = 2; s <= (feet === 'solid' ? 4 : 2) && !next; s++) next = fortressNode(state, n.p.x + s * i, y, n.p.z + s * k);
      }
      if (!next) continue;
      if (next.p.y === y) n.level++;
      n.links.add(next);
      next.links.add(n);
      if (next.fresh && !queued.has(next)) {
        queued.add(next);
        queue.push(next);
      }
    }
    if (!await fortressBreath(state, health)) return false;
  }
  return true;
}

// Looks for floor that is not joined to the map, at these heights.
async function seedFortressMap(state, centre, heights, radius, stride) {
  state.unseen.clear();
  const health = bot.health;
  for (const y of heights) for (let dx = -radius; dx <= radius; dx += stride) {
    for (let dz = -radius; dz <= radius; dz += stride) fortressNode(state, centre.x + dx, y, centre.z + dz);
    if (!await fortressBreath(state, health)) return;
  }
}

// Walking distances over the map from the bot. Marks the floor close by as visited.
function fortressRoutes(state) {
  const here = bot.entity.position.floored();
  const routes = new Map();
  let start = null, gap = 4;
  for (const n of state.nodes.values()) {
    const d = n.p.distanceTo(here);
    if (d < gap) { start = n; gap = d; }
  }
  if (!start) return routes;
  routes.set(start, { steps: 0, from: null });
  for (const [n, r] of routes) {
    if (r.steps <= 6) n.visited = true;
    for (const m of n.links) if (!routes.has(m)) routes.set(m, { steps: r.steps + 1, from: n });
  }
  return routes;
}

// The end of the first short leg on the way to a node.
function fortressLeg(routes, node) {
  if (!routes.has(node)) return node;
  while (routes.get(node).steps > 22 || (routes.get(node).steps > 14 && node.level < 3)) node = routes.get(node).from;
  return node;
}

// Walks one leg towards unseen fortress, open walkways first: spawners are never in the corridors.
async function exploreFortressLeg(state) {
  const here = bot.entity.position.floored();
  state.trail.push(here);
  if (!await growFortressMap(state)) return;
  let routes = fortressRoutes(state);
  const hint = blazesInSight(64)[0];
  const choose = () => {
    let best = null, bestCost = Infinity;
    for (const n of state.nodes.values()) {
      if (n.visited) continue;
      const way = routes.get(n)?.steps ?? 25 + 1.5 * n.p.distanceTo(here) + 4 * Math.abs(n.p.y - here.y);
      const frontier = n.open || n.fresh;
      let cost = (frontier ? way : 45 + Math.abs(way - 18)) + (n.indoor ? 170 : 0) + (n.roof ? 150 : 0) +
        (n.links.size < 3 && !frontier ? 30 : 0) + (n.level < 2 && !n.fresh ? 35 : 0);
      if (hint) cost += 0.7 * n.p.distanceTo(hint.position);
      if (cost >= bestCost) continue;
      cost += blazeRisk(state, n.p);
      if (cost < bestCost) { best = n; bestCost = cost; }
    }
    return best;
  };
  let goal = state.goal && !state.goal.visited && !hint ? state.goal : choose();

  if ((!goal || goal.indoor || goal.roof) && !state.seeded.some(p => p.distanceTo(here) < 30)) {
    state.seeded.push(here);
    const tally = {};
    for (const n of state.nodes.values()) if (!n.indoor && !n.roof && n.level >= 3) tally[n.p.y] = (tally[n.p.y] || 0) + 1;
    const main = Object.keys(tally).sort((a, b) => tally[b] - tally[a]).map(Number)[0];
    if (main !== undefined) await seedFortressMap(state, here, [main, main + 6], 45, 3);
    else await seedFortressMap(state, here, Array.from({ length: 30 }, (_, i) => 49 + i), 16, 4);
    if (!await growFortressMap(state)) return;
    routes = fortressRoutes(state);
    goal = choose();
  }

  if (!goal) {
    const n = state.probes++;
    const brick = bot.findBlocks({ matching: mcData.blocksByName.nether_bricks.id, maxDistance: 48, count: 1 })[0];
    if (state.nodes.size > 300) {
      // All seen: patrol again, for blazes on the walkways and for anything missed.
      log(`All ${state.nodes.size} floor cells visited; going round again.`);
      state.cells.clear();
      state.seeded = [];
      for (const m of state.nodes.values()) { m.visited = false; m.fresh = true; }
      return;
    }
    const to = brick && here.y < 74 && n < 6 ? new Vec3(brick.x, Math.max(50, here.y + 8), brick.z) :
      new Vec3(Math.round(state.anchor.x + 20 * Math.cos(n * 2.4)), 58 + 7 * (n % 3), Math.round(state.anchor.z + 20 * Math.sin(n * 2.4)));
    if (n < 5) log(`No floor in sight at ${here}; trying ${to}.`);
    state.seeded = [];
    await blazeTry(state, 'Probe', () => goTo(to));
    return;
  }

  if (await blazeHandleBeasts(state)) return;
  const stop = fortressLeg(routes, goal);
  if (state.legs++ % 5 === 0) log(`${Math.round((Date.now() - state.started) / 1000)} s: at ${here}, heading for ${goal.p}${goal.indoor ? ' (indoors)' : goal.roof ? ' (roof)' : ''}; ${state.nodes.size} cells.`);
  const ok = await blazeTry(state, `Leg to ${stop.p}`, () => goTo(stop.p));
  goal.tries = (goal.tries || 0) + (ok ? 1 : 6);
  state.goal = ok && stop !== goal ? goal : null;
  if (stop === goal || goal.tries >= 12) {
    for (const n of state.nodes.values()) {
      if (Math.abs(n.p.y - goal.p.y) <= 1 && n.p.distanceTo(goal.p) < (ok ? 2.5 : 7)) n.visited = true;
    }
  }
}

// A cell to wait in, a couple of blocks from the spawner.
function blazePost(spawner) {
  const cells = [];
  for (let dx = -2; dx <= 2; dx++) for (let dz = -2; dz <= 2; dz++) for (const dy of [0, -1]) {
    if (Math.abs(dx) + Math.abs(dz) === 2) cells.push(spawner.offset(dx, dy, dz));
  }
  return cells.sort((a, b) => blazeGap(a) - blazeGap(b)).find(blazeCanStand) || spawner;
}

async function approachBlazeSpawner(state, spawner, direct) {
  let target = blazePost(spawner);
  if (blazeGap(spawner) > 16) {
    state.trail.push(bot.entity.position.floored());
    if (!direct && blazeGap(spawner) > 22) {
      if (!await growFortressMap(state)) return true;
      const routes = fortressRoutes(state);
      let best = null, gap = blazeGap(spawner) - 6;
      for (const n of routes.keys()) {
        const d = n.p.distanceTo(spawner);
        if (d < gap) { best = n; gap = d; }
      }
      if (best) target = fortressLeg(routes, best).p;
    }
  }
  return await blazeTry(state, 'To the spawner', () => goTo(target)) && blazeGap(target) < 5;
}

// Only for when no fortress is remembered: walks outwards until one is seen.
async function blazeSeekFortress(state, deadline) {
  let angle = 0;
  while (!recall('fortress').length) {
    if (Date.now() > deadline) throw new Error('Found no fortress.');
    if (!await blazeFightStep(state, null)) {
      if (!blazeRubble(16)) await blazeTry(state, 'Rubble', () => mine('netherrack', 32));
      const p = bot.entity.position;
      const to = { x: Math.round(p.x + 24 * Math.cos(angle)), z: Math.round(p.z + 24 * Math.sin(angle)) };
      if (!await blazeTry(state, 'Search', () => goTo(to))) angle += 1.1;
    }
    await bot.waitForTicks(1);
  }
}

async function gatherBlazeRod({ count }) {
  if (have('blaze_rod') >= count) return;
  const started = Date.now();
  const toNether = async () => {
    if (String(bot.dimension).includes('nether')) return;
    if (typeof enterNether === 'function') await enterNether({});
    else await goThrough('nether_portal');
  };
  const vec = p => new Vec3(p.x, p.y, p.z).floored();
  const state = {
    started, anchor: null, nodes: new Map(), cells: new Map(), unseen: new Set(), looks: 0, seeded: [], legs: 0,
    beasts: new Map(), trail: [], goal: null, perch: null, drops: {}, skip: {}, probes: 0, errors: 0, rests: 0,
    lastKill: Date.now(), starving: false, nextRubble: 0, nextRetreat: 0,
  };
  await toNether();

  const bestOf = part => ['netherite', 'diamond', 'iron'].map(t => `${t}_${part}`).find(n => have(n) > 0);
  for (const item of [bestOf('helmet'), bestOf('chestplate'), bestOf('leggings'), have('golden_boots') ? 'golden_boots' : bestOf('boots'), 'shield']) {
    if (item && have(item) > 0) await blazeTry(state, `Equip ${item}`, () => equip(item));
  }
  await blazeMakeRoom(state);
  await bot.waitForTicks(10);
  if (!recall('fortress').length) {
    if (typeof findFortress === 'function') await blazeTry(state, 'Find a fortress', () => findFortress({}));
    await blazeSeekFortress(state, started + 20 * 60000);
  }
  state.anchor = vec(recall('fortress')[0]);
  log(`At ${bot.entity.position.floored()}, fortress at ${state.anchor}, ${recall('blaze_spawner').length} spawners known, ${have('blaze_rod')} rods.`);
  if (!recall('blaze_spawner').length) {
    if (blazeGap(state.anchor) > 40) await blazeTry(state, 'To the fortress', () => goTo(state.anchor));
    await seedFortressMap(state, state.anchor, [-1, 0, 1, 2].map(dy => state.anchor.y + dy), 6, 2);
  }

  const shunned = {};
  let spawner = null, misses = 0, rods = have('blaze_rod');
  while (have('blaze_rod') < count && Date.now() - started < 26.5 * 60000 && !state.starving) {
    await toNether();
    if (have('blaze_rod') !== rods) {
      rods = have('blaze_rod');
      state.lastKill = Date.now();
      log(`${rods} rods after ${Math.round((Date.now() - started) / 1000)} s, health ${Math.round(bot.health)}.`);
    }
    if (await blazeFightStep(state, spawner)) {
      await bot.waitForTicks(1);
      continue;
    }
    if (!blazeRubble(14) && !blazesInSight(24).length && !blazeBeasts(24).length && Date.now() > state.nextRubble) {
      state.nextRubble = Date.now() + 180000;
      await blazeMakeRoom(state);
      await blazeTry(state, 'Rubble', () => mine('netherrack', 24));
      continue;
    }

    if (!spawner) {
      spawner = recall('blaze_spawner').map(vec).find(p => Date.now() > (shunned[`${p}`] || 0)) || null;
      if (!spawner) {
        await exploreFortressLeg(state);
        await bot.waitForTicks(1);
        continue;
      }
      log(`Using the spawner at ${spawner}.`);
      misses = 0;
      state.lastKill = Date.now();
    }

    // Do not walk into a crowd, nor go back in hurt.
    const crowded = blazesInSight(28).length >= 3;
    if (blazeGap(spawner) > 4.5 && !crowded) {
      if (bot.health < 18 && blazeGap(spawner) > 16 && blazeHasFood()) {
        await blazeRecover(state, spawner);
        continue;
      }
      const far = blazeGap(spawner) > 30;
      const ok = await approachBlazeSpawner(state, spawner, misses >= 2);
      misses = ok ? 0 : misses + 1;
      if (far && ok) state.lastKill = Date.now();
    } else {
      await blazeTry(state, 'Stand', () => standGround());
      if (have('shield') > 0 && blazesInSight(40).length) await blazeTry(state, 'Shield', () => raiseShield(1));
      else await bot.waitForTicks(4);
    }

    if (misses >= 4 || Date.now() - state.lastKill > (crowded ? 60000 : 150000)) {
      log(`No luck at ${spawner}; leaving it for a while.`);
      shunned[`${spawner}`] = Date.now() + 75000;
      spawner = null;
    }
    await bot.waitForTicks(1);
  }

  // Do not end beside the spawner.
  if (spawner && blazeGap(spawner) < 18) {
    const away = blazeRefuge(state, spawner);
    if (away) await blazeTry(state, 'Leaving', () => goTo(away));
  }
  if (bot.health < 14 && blazeHasFood() && Date.now() - started < 26 * 60000) await blazeRecover(state, spawner);
  if (have('blaze_rod') < count) {
    const left = [...state.nodes.values()].filter(n => !n.visited && !n.indoor && !n.roof).length;
    throw new Error(`Only ${have('blaze_rod')} of ${count} rods${state.starving ? ', hurt and out of food' : ''}; ${recall('blaze_spawner').length} spawners, ${state.nodes.size} floor cells mapped, ${left} walkway cells not visited.`);
  }
}
