// Runs every operation of Shlink's SDK against the server in SERVER, and checks each answer against Shlink's description of it.
const assert = require('node:assert/strict');
const fs = require('node:fs');
const { pathToFileURL } = require('node:url');
const Ajv = require('ajv');

const { SERVER, KEY, TOKEN, DOMAIN: domain, DESCRIPTION, NODE_PATH } = process.env;
const ajv = new Ajv({ strict: false, validateFormats: false });
const read = (file) => JSON.parse(fs.readFileSync(`${DESCRIPTION}/${file}`));
for (const file of fs.readdirSync(`${DESCRIPTION}/definitions`)) ajv.addSchema(read(`definitions/${file}`), `https://api/definitions/${file}`);

async function checkedFetch(url, options) {
  const answer = await fetch(url, options);
  const path = new URL(url).pathname.replace('/v3/health', '/health');
  const [, { $ref }] = Object.entries(read('swagger.json').paths)
    .filter(([template]) => template.startsWith('/rest') && new RegExp(`^${template.replace(/{\w+}/g, '.+')}$`).test(path))
    .sort(([one], [other]) => other.length - one.length)[0];
  const responses = read($ref)[options.method.toLowerCase()].responses;
  const content = (responses[answer.status] ?? responses.default).content;
  if (content) {
    const schema = content[answer.headers.get('content-type').split(';')[0]].schema;
    const valid = ajv.compile({ ...schema, $id: `https://api/paths/${crypto.randomUUID()}` });
    assert(valid(await answer.clone().json()), `${options.method} ${path} ${answer.status}: ${JSON.stringify(valid.errors)}`);
  }
  return answer;
}

const refused = (call, type) => assert.rejects(call, (error) => error.type?.endsWith(type) || assert.fail(error.stack ?? JSON.stringify(error)));

(async () => {
  const sdk = (file) => import(pathToFileURL(`${NODE_PATH}/@shlinkio/shlink-js-sdk/dist/${file}.js`));
  const [{ ShlinkApiClient }, { FetchHttpClient }] = await Promise.all([sdk('index'), sdk('fetch')]);
  const as = (apiKey) => new ShlinkApiClient(new FetchHttpClient(checkedFetch), { baseUrl: SERVER, apiKey });
  const api = as(KEY);
  const seen = { shortCode: 'seen', domain };
  const docs = { shortCode: 'docs/setup', domain };
  const codes = async (query) => (await api.listShortUrls(query)).data.map((link) => link.shortCode);

  assert.equal((await api.health()).status, 'pass');
  await refused(api.mercureInfo(), 'mercure-not-configured');
  await refused(as('wmk_wrong').listTags(), 'invalid-api-key');

  const wanted = { longUrl: 'https://example.com/a', customSlug: 'docs/setup', domain, tags: ['a', 'b'], maxVisits: 5, validUntil: '2090-01-01T08:00:00+08:00' };
  assert.deepEqual((await api.createShortUrl(wanted)).meta, { validSince: null, validUntil: '2090-01-01T00:00:00+00:00', maxVisits: 5 });
  await refused(api.createShortUrl(wanted), 'non-unique-slug');
  assert.equal((await api.createShortUrl({ ...wanted, findIfExists: true })).shortCode, 'docs/setup');
  await assert.rejects(api.createShortUrl({ ...wanted, findIfExists: true, validSince: 'soon' }), { invalidElements: ['validSince'] });
  await refused(api.createShortUrl({ longUrl: 'https://example.com/', validUntil: 'soon' }), 'invalid-data');
  await refused(api.getShortUrl({ shortCode: 'nothing', domain }), 'short-url-not-found');
  const edited = await api.updateShortUrl(docs, { title: 'Setup', maxVisits: null });
  assert.deepEqual([edited.title, edited.meta.maxVisits, edited.tags], ['Setup', null, ['a', 'b']]);
  assert.deepEqual((await api.getShortUrl(seen)).visitsSummary, { total: 2, nonBots: 2, bots: 0 });

  assert.deepEqual(await codes({}), ['docs/setup', 'seen']);
  assert.deepEqual(await codes({ page: '2', itemsPerPage: 1 }), ['seen']);
  assert.deepEqual(await codes({ orderBy: { field: 'dateCreated', dir: 'ASC' } }), ['seen', 'docs/setup']);
  assert.deepEqual(await codes({ orderBy: { field: 'visits', dir: 'DESC' }, tags: ['a', 'old'] }), ['seen', 'docs/setup']);
  assert.deepEqual(await codes({ tags: ['a', 'old'], tagsMode: 'all' }), []);
  assert.deepEqual(await codes({ excludeTags: ['old'], searchTerm: 'example.com' }), ['docs/setup']);

  const conditions = [
    { type: 'device', matchKey: null, matchValue: 'ios' },
    { type: 'ip-address', matchKey: null, matchValue: '10.1.0.0/16' },
    { type: 'any-value-query-param', matchKey: 'x', matchValue: null },
  ];
  await api.setShortUrlRedirectRules(docs, { redirectRules: [{ longUrl: 'https://example.com/ios', conditions }] });
  assert.deepEqual((await api.getShortUrlRedirectRules(docs)).redirectRules, [{ longUrl: 'https://example.com/ios', priority: 1, conditions }]);

  assert.equal((await api.getVisitsOverview()).nonOrphanVisits.total, 2);
  for (const visits of [api.getShortUrlVisits(seen), api.getTagVisits('old'), api.getDomainVisits(domain), api.getNonOrphanVisits()]) {
    assert.deepEqual((await visits).data.map((visit) => visit.userAgent.split(' ')[0]), ['Firefox', 'Firefox']);
  }
  assert.equal((await api.getShortUrlVisits(seen, { page: 2, itemsPerPage: 1 })).pagination.pagesCount, 2);
  assert.deepEqual((await api.getTagVisits('a')).data, []);
  assert.deepEqual((await api.getOrphanVisits()).data, []);
  await refused(api.deleteShortUrlVisits(seen), 'forbidden-visits-deletion');
  await refused(api.deleteOrphanVisits(), 'forbidden-visits-deletion');

  await refused(api.editTag({ oldName: 'a', newName: 'b' }), 'tag-conflict');
  await refused(api.editTag({ oldName: 'nothing', newName: 'c' }), 'tag-not-found');
  await api.editTag({ oldName: 'a', newName: 'c' });
  await api.deleteTags(['b']);
  assert.deepEqual((await api.listTags()).data, ['c', 'old']);
  assert.deepEqual((await api.tagsStats()).data.map((tag) => tag.visitsSummary.total), [0, 2]);

  await refused(api.editDomainRedirects({ domain, baseUrlRedirect: 'https://example.com/' }), 'forbidden');
  await as(TOKEN).editDomainRedirects({ domain, baseUrlRedirect: 'https://example.com/' });
  assert.equal((await api.listDomains()).data.find((each) => each.domain === domain).redirects.baseUrlRedirect, 'https://example.com/');

  await api.deleteShortUrl(docs);
  await refused(api.getShortUrl(docs), 'short-url-not-found');
  await refused(api.createShortUrl(wanted), 'non-unique-slug');
  console.log('every operation passed');
})();
