async function craftEnderEye({ count }) {
  await craftByHand({ item: 'ender_eye', count });
}
