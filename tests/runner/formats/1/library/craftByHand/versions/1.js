async function craftByHand({ item, count }) {
  await craft(item, count);
}
