async function killOnTheSurface({ itemName, mobName, count }) {
  const item = itemName, mob = mobName;
  const attempt = async action => {
    try {
      await action();
    } catch (e) {
      log(e.message);
    }
  };

  // Frees slots if the drop has no stack to join.
  const makeRoom = async () => {
    if (have(item) % (mcData.itemsByName[item]?.stackSize || 64) > 0 || bot.inventory.items().length < 35) return;
    const better = (tool, tiers) => tiers.some(t => have(`${t}_${tool}`) > 0);
    const good = ['iron', 'diamond', 'netherite'];
    const spare = ['pickaxe', 'sword'].filter(t => better(t, ['stone', ...good])).map(t => `wooden_${t}`);
    if (better('sword', good)) spare.push('stone_sword');
    spare.push('poisonous_potato', 'rotten_flesh', 'granite', 'diorite', 'andesite', 'tuff');
    const names = spare.filter(n => n !== item && have(n) > 0).slice(0, 3);
    if (names.length) await attempt(() => drop(names));
    else if (have('stone_pickaxe') > 3) await attempt(() => drop({ stone_pickaxe: 1 }));
  };

  // Walks over a drop or two that the kill left lying.
  const fetched = new Set();
  const fetchDrops = async () => {
    for (let i = 0; i < 2; i++) {
      const here = bot.entity.position;
      const left = bot.nearestEntity(e => e.name === 'item' && !fetched.has(e.id) &&
        (!e.item || (e.item.name ?? e.item) === item) &&
        e.position.distanceTo(here) < 10 && Math.abs(e.position.y - here.y) < 5);
      if (!left) return;
      fetched.add(left.id);
      await goTo(left.position.floored());
      await bot.waitForTicks(10);
    }
  };

  let emptyKills = 0, errors = 0, moves = 0;
  while (have(item) < count) {
    const before = have(item);
    let problem = null;
    await makeRoom();
    try {
      await explore(mob);
      await attack(mob);
    } catch (e) {
      problem = e.message;
      log(problem);
    }
    if (have(item) <= before) await attempt(fetchDrops);
    if (have(item) > before) {
      emptyKills = errors = 0;
      continue;
    }
    if (problem) errors++;
    else {
      emptyKills++;
      errors = 0;
    }
    if (errors >= 10 || emptyKills >= 20) throw new Error(`Cannot get ${item}: ${problem || 'nothing dropped'}`);
    // An empty kill is only bad luck. After several, or after errors, look for other animals.
    if (problem ? errors % 2 : emptyKills % 5) continue;
    const p = bot.entity.position;
    const angle = ++moves * 0.8;
    await attempt(() => goTo({ x: Math.round(p.x + 48 * Math.cos(angle)), z: Math.round(p.z + 48 * Math.sin(angle)) }));
  }
}
