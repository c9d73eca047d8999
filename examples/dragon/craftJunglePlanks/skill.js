async function craftJunglePlanks({ count }) {
  await craftByHand({ item: 'jungle_planks', count });
}
