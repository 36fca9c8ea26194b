// Runs npm's oidc-provider once for each shape, at /SHAPE. A shape follows what that provider's docs say of it.
// Anyone signs in as NAME@DOMAIN, with any password. POST /leave?name=... removes a person.
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { generateKeyPairSync } from 'node:crypto';
import { text } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';

const [port, secret] = process.argv.slice(2);
const { default: Provider } = await import(pathToFileURL(createRequire(import.meta.url).resolve('oidc-provider')));
const key = generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey.export({ format: 'jwk' });
const OPERATOR = 'waymark-operator';
const offline = (asked) => asked.get('scope').includes('offline_access');

const SHAPES = {
  google: {
    fatIdToken: true,
    noLogout: true,
    refresh: (asked) => asked.get('access_type') === 'offline' && asked.get('prompt') === 'consent',
    refuses: offline,
    claims: (email) => (email.startsWith('private') ? {} : { hd: email.split('@')[1] }),
  },
  entra: {
    fatIdToken: true,
    refresh: offline,
    claims: () => ({ email_verified: undefined, roles: [OPERATOR], groups: ['07dd8a60-bf6d-4e17-8844-230b77145381'] }),
  },
  okta: { refresh: offline, claims: () => ({ groups: ['sales', OPERATOR] }) },
  auth0: {
    slash: '/',
    fatIdToken: true,
    refresh: offline,
    claims: () => ({ 'https://waymark/roles': [OPERATOR], 'https://waymark/groups': ['sales'] }),
  },
  authentik: {
    slash: '/',
    fatIdToken: true,
    algorithm: 'HS256',
    refresh: offline,
    claims: () => ({ email_verified: false, groups: ['sales', OPERATOR] }),
  },
  zitadel: { refresh: offline, claims: () => ({ 'urn:zitadel:iam:org:project:roles': { [OPERATOR]: { 1: 'example.org' } } }) },
  cognito: {
    fatIdToken: true,
    refresh: () => true,
    refuses: offline,
    claims: (email, use) => (use === 'userinfo' ? { email_verified: 'true' } : { 'cognito:groups': ['sales', OPERATOR] }),
  },
  dex: {
    fatIdToken: true,
    noLogout: true,
    refresh: offline,
    claims: (email, use, scope) => (scope.includes('groups') ? { groups: ['sales', OPERATOR] } : {}),
  },
  // No more than the standard asks for.
  plain: { noLogout: true, refresh: () => false, claims: () => ({}) },
};

const left = new Set();
const lastAsked = new Map();
const subjectOf = (email) => Buffer.from(email).toString('hex');

function providerOf(name, shape) {
  const extra = Object.keys({ ...shape.claims('a@b', 'id_token', 'groups') });
  return new Provider(`http://127.0.0.1:${port}/${name}${shape.slash ?? ''}`, {
    clients: ['console', 'another-app'].map((id) => ({
      client_id: id,
      client_secret: secret,
      // The kind that may use any port of loopback.
      application_type: 'native',
      redirect_uris: ['http://127.0.0.1/signed-in'],
      grant_types: ['authorization_code', 'refresh_token'],
      id_token_signed_response_alg: shape.algorithm ?? 'RS256',
    })),
    jwks: { keys: [key] },
    cookies: { keys: [secret] },
    enabledJWA: { idTokenSigningAlgValues: ['RS256', 'HS256'] },
    scopes: ['openid', 'offline_access', 'groups'],
    claims: { openid: ['sub'], email: ['email', 'email_verified'], profile: ['name', ...extra] },
    conformIdTokenClaims: !shape.fatIdToken,
    features: { devInteractions: { enabled: false }, rpInitiatedLogout: { enabled: !shape.noLogout } },
    interactions: { url: () => `/${name}/login` },
    issueRefreshToken: () => shape.refresh(lastAsked.get(name)),
    rotateRefreshToken: true,
    expiresWithSession: () => false,
    findAccount: (context, sub) => {
      const email = Buffer.from(sub, 'hex').toString();
      const claims = (use, scope) => ({ sub, email, email_verified: !email.startsWith('unverified'), ...shape.claims(email, use, scope) });
      return left.has(email) ? undefined : { accountId: sub, claims };
    },
  });
}

async function logIn(provider, request, response) {
  if (request.method === 'GET') {
    response.setHeader('Content-Type', 'text/html');
    return response.end(`<form method="post" action="${request.url}"><input name="username"><input name="password"><button>Go</button></form>`);
  }
  const accountId = subjectOf(new URLSearchParams(await text(request)).get('username'));
  const { params } = await provider.interactionDetails(request, response);
  const grant = new provider.Grant({ accountId, clientId: params.client_id });
  grant.addOIDCScope(params.scope);
  await provider.interactionFinished(request, response, { login: { accountId }, consent: { grantId: await grant.save() } });
}

const providers = new Map(Object.entries(SHAPES).map(([name, shape]) => [name, providerOf(name, shape)]));
createServer(async (request, response) => {
  const url = new URL(request.url, 'http://127.0.0.1');
  const [, name, page] = url.pathname.split('/');
  if (name === 'leave') return response.end(String(left.add(url.searchParams.get('name')).size));
  if (!providers.has(name)) return response.writeHead(404).end();
  if (page === 'login') return logIn(providers.get(name), request, response);
  if (page === 'auth' && url.searchParams.has('scope')) {
    if (SHAPES[name].refuses?.(url.searchParams)) return response.writeHead(400).end('invalid_scope');
    lastAsked.set(name, url.searchParams);
  }
  request.originalUrl = request.url;
  request.url = request.url.slice(name.length + 1);
  providers.get(name).callback()(request, response);
}).listen(port, '127.0.0.1');
