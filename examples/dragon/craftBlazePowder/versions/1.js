async function craftBlazePowder({ count }) {
  await craftByHand({ item: 'blaze_powder', count });
}
