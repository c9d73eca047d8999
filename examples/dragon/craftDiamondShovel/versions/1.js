async function craftDiamondShovel({ count }) {
  return await craftAtCraftingTable({ item: 'diamond_shovel', count });
}
