// Loaded ahead of the sign-in, in place of the network: Microsoft's, Xbox's and Minecraft's answers as
// prismarine-auth expects them. The user enters the code at the second asking.

const later = new Date(Date.now() + 86_400_000).toISOString();
const xbox = { Token: 'xbox', NotAfter: later, DisplayClaims: { xui: [{ uhs: '1', xid: '2' }] } };
let asked = 0;

const ANSWERS = {
  oauth20_connect: () => ({
    user_code: 'ABCD1234',
    device_code: 'device',
    verification_uri: 'https://sign-in.test/link',
    interval: 0.01,
    expires_in: 60,
  }),
  oauth20_token: () =>
    asked++
      ? { access_token: 'live', refresh_token: 'again', expires_in: 86_400 }
      : { error: 'authorization_pending' },
  'xboxlive.com': () => xbox,
  login_with_xbox: () => ({ access_token: 'minecraft', expires_in: 86_400 }),
  'minecraft/profile': () =>
    process.argv[2] === 'Unbought' ? undefined : { id: '0'.repeat(32), name: 'Alex' },
};

globalThis.fetch = async (url) => {
  const answer = Object.entries(ANSWERS).find(([part]) => String(url).includes(part))?.[1]();
  return Response.json(answer ?? {}, { status: answer ? 200 : 404 });
};
