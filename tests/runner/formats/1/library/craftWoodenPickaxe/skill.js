async function craftWoodenPickaxe({ count }) {
  await place('crafting_table'); await craft('wooden_pickaxe', count); await pickUp('crafting_table');
}
