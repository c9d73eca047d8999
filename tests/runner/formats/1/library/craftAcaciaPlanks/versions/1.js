async function craftAcaciaPlanks({ count }) {
  await craft('acacia_planks', count);
}
