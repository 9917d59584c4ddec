// The pages of an archive, and its feed. All their links are relative, so that they work from disk.
import { createHash } from 'node:crypto';
import { type Content, Markup, markup } from '../../base/markup.ts';
import { plural } from '../../base/words.ts';
import { notesOf } from '../../picture/vector/sheet.ts';
import { entryOf } from '../../workshop/entries.ts';
import { creditOf, goalNameOf, goalsOf, publicText, rulesOf, variantOf } from '../../workshop/presentation.ts';
import { plainFigure, solvedFigure } from '../../workshop/sheets.ts';
import { groupBy, type Solved } from '../collection.ts';
import { type Post, typePageOf } from './catalogue.ts';
import { monthOf, readDate } from './dates.ts';

/** Atom needs a date where a puzzle has none. */
const NO_DATE = '1970-01-01';
const MOST_IN_FEED = 50;

export interface Archive {
  readonly title: string;
  /** The newest first. */
  readonly posts: readonly Post[];
  /** Where it will be hosted, ending in a slash. */
  readonly address: string;
}

export const STYLE = `body{margin:0 auto;max-width:64rem;padding:1rem 1.25rem 3rem;font:1rem/1.5 system-ui,sans-serif;background:var(--ground);color:var(--ink);overflow-wrap:anywhere}
a{color:var(--link)}
header{display:flex;justify-content:space-between;gap:1rem;border-bottom:1px solid var(--line);padding-bottom:.75rem}
header a:first-child{font-weight:700;color:inherit;text-decoration:none}
header a:last-child{white-space:nowrap}
h1{line-height:1.2;margin-bottom:.25rem}
.quiet{color:var(--quiet);margin-top:0}
.notes{white-space:pre-line}
.types,.cards{list-style:none;padding:0}
.types{display:flex;flex-wrap:wrap;gap:.5rem}
.types a{display:block;padding:.25rem .75rem;border:1px solid var(--line);border-radius:1rem;text-decoration:none}
.cards{display:grid;grid-template-columns:repeat(auto-fill,minmax(9.5rem,1fr));gap:1.25rem}
.cards a{text-decoration:none;font-weight:600}
.cards img{display:block;width:100%;aspect-ratio:1;object-fit:contain;margin-bottom:.35rem}
.cards p{font-size:.875rem;margin:0}
.playing{display:block!important}
.playing+.files+details{display:none}
img{max-width:100%;height:auto;background:#fff;border:1px solid var(--line);border-radius:.5rem}
.puzzle{display:flex;flex-wrap:wrap;gap:0 2rem;align-items:start}
.puzzle>figure{flex:0 1 auto;margin:1rem 0;max-width:100%}
.puzzle>section{flex:1 1 18rem}
figcaption{width:0;min-width:100%}
summary{cursor:pointer;font-weight:600;padding:.5rem 0}
details figure{margin:0}
nav.turn{display:flex;justify-content:space-between;gap:1rem;margin-top:2rem}
@media print{header,nav,details,.files,.row,.help{display:none!important}}
`;

export const dateOf = ({ date }: Post): string | undefined => (date === undefined ? undefined : readDate(date));

function page({ title }: Archive, name: string | undefined, root: string, body: Content): string {
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1">
<title>${name === undefined ? title : `${name} · ${title}`}</title>
<link rel="stylesheet" href="${root}player/player.css">
<link rel="stylesheet" href="${root}style.css">
<link rel="icon" href="data:,">
<link rel="alternate" type="application/atom+xml" title="${title}" href="${root}feed.xml">
</head>
<body>
<header><a href="${root}index.html">${title}</a> <a href="${root}feed.xml">Feed</a></header>
<main>
<h1>${name ?? title}</h1>
${body}
</main>
</body>
</html>
`.source;
}

function cards(posts: readonly Post[], root: string): Markup {
  const card = ({ slug, heading, hasTitle, typeTitle, variant, date }: Post): Markup => {
    const about = [variant ?? (hasTitle && typeTitle), date].filter(Boolean).join(' · ');
    return markup`<li><a href="${root}puzzles/${slug}.html"><img src="${root}puzzles/${slug}.svg" alt="" loading="lazy">${heading}</a><p class="quiet">${about}</p></li>\n`;
  };
  return markup`<ul class="cards">\n${posts.map(card)}</ul>\n`;
}

const ruleList = (rules: readonly string[]): Markup =>
  markup`<ul>${rules.map((rule) => markup`<li>${rule}</li>`)}</ul>\n`;

export const byType = ({ posts }: Archive): [string, Post[]][] =>
  [...groupBy(posts, ({ type }) => type)].sort(([one], [other]) => (one < other ? -1 : 1));

export function indexPage(archive: Archive): string {
  const months = groupBy(archive.posts, (post) => {
    const date = dateOf(post);
    return date && monthOf(date);
  });
  const types = byType(archive).map(
    ([type, posts]) => markup`<li><a href="types/${type}.html">${posts[0].typeTitle} (${posts.length})</a></li>\n`,
  );
  const dated = [...months].map(
    ([month, posts]) =>
      markup`<h2>${month ?? (months.size > 1 ? 'Without a date' : 'All puzzles')}</h2>\n${cards(posts, '')}`,
  );
  const summary = markup`<p class="quiet">${plural(archive.posts.length, 'puzzle')}</p>\n`;
  return page(archive, undefined, '', [
    summary,
    markup`<nav aria-label="Types"><ul class="types">\n${types}</ul></nav>\n`,
    dated,
  ]);
}

/** Each puzzle stands under the rules that it was published with. */
export function typePage(archive: Archive, posts: readonly Post[]): string {
  const groups = groupBy(posts, ({ variant, rules }) => JSON.stringify([variant, rules]));
  const sections = [...groups.values()].map((group) => {
    const [{ variant, rules }] = group;
    return markup`<h2>${variant ? `Rules of ${variant}` : 'Rules'}</h2>\n${ruleList(rules)}<h2>Puzzles</h2>\n${cards(group, '../')}`;
  });
  return page(archive, posts[0].typeTitle, '../', sections);
}

function figure(file: string, alternative: string, notes: readonly string[]): Markup {
  const caption = notes.length > 0 && markup`<figcaption class="notes">${notes.join('\n')}</figcaption>`;
  return markup`<figure><img src="${file}" alt="${alternative}">${caption}</figure>\n`;
}

/** What a puzzle's page says of the puzzle itself. `sources` are the texts of the setter's modules. */
export function puzzleBody(
  { puzzle, result }: Solved,
  { slug, hasSolutions }: Post,
  sources: readonly string[],
): Markup {
  const { keys, type } = puzzle;
  const about = [keys.date, keys.section, keys.points && plural(Number(keys.points), 'point'), creditOf(puzzle)].filter(
    Boolean,
  );
  const wordings = groupBy(goalsOf(puzzle), (goal) => JSON.stringify(rulesOf(goal)));
  const rules = [...wordings.values()].map(([goal]) => {
    const heading =
      goal === puzzle ? `Rules of ${variantOf(puzzle)}` : `Rules of the further goal: ${goalNameOf(goal)}`;
    return markup`<h2>${heading}</h2>\n${ruleList(rulesOf(goal))}`;
  });
  const entry = result.key ? entryOf(puzzle, result) : undefined;
  const solved = hasSolutions && result.solutions.length > 0 && solvedFigure(puzzle, result);
  return markup`<p class="quiet"><a href="../types/${typePageOf(type)}.html">${type.title}</a>${about.map((fact) => ` · ${fact}`)}</p>
<div class="puzzle" data-puzzle="${publicText(puzzle)}" data-modules="${JSON.stringify(sources)}"${hasSolutions && markup` data-help`}>
${figure(`${slug}.svg`, `The board, ${type.measure(puzzle)}`, notesOf(plainFigure(puzzle)))}<section>
${keys.notes && markup`<p class="notes">${keys.notes}</p>\n`}${rules}${entry && markup`<p>Answer key: ${entry.says}</p>\n`}</section>
</div>
<p class="files"><a href="${slug}.puzzle" download>Puzzle file</a></p>
${solved && markup`<details><summary>Show the solution</summary>\n${figure(`${slug}.solution.svg`, 'The solution', notesOf(solved))}</details>\n`}`;
}

/** The body of a page that an earlier run wrote. Users' text is escaped, so these tags occur once. */
export function bodyOfPage(html: string): Markup | undefined {
  const body = /<\/h1>\n(.*)<nav class="turn"/s.exec(html)?.[1];
  return body === undefined ? undefined : new Markup(body);
}

export function puzzlePage(archive: Archive, index: number, body: Markup): string {
  const { posts } = archive;
  const turn = (to: Post | undefined, word: string): Markup =>
    to ? markup`<a href="${to.slug}.html">${word}: ${to.heading}</a>` : markup`<span></span>`;
  return page(
    archive,
    posts[index].heading,
    '../',
    markup`${body}<nav class="turn" aria-label="More puzzles">${turn(posts[index + 1], 'Previous')}${turn(posts[index - 1], 'Next')}</nav>
<script defer src="../player/player.js"></script>`,
  );
}

/** The same names always give the same identity. */
function identity(...names: readonly string[]): string {
  const digits = createHash('sha256').update(JSON.stringify(names)).digest('hex');
  return `urn:uuid:${digits.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-8$3-8$4-$5')}`;
}

export function feed({ title, posts, address }: Archive): string {
  const stamp = (date = NO_DATE): string => `${date}T00:00:00Z`;
  const entry = (post: Post): Markup => markup`<entry>
<title>${post.heading}</title>
<id>${identity(address || title, post.slug)}</id>
<updated>${stamp(dateOf(post))}</updated>
<link href="${address}puzzles/${post.slug}.html"/>
<category term="${post.type}"/>
${post.author && markup`<author><name>${post.author}</name></author>\n`}<summary>${post.typeTitle}, ${post.measure}. ${post.rules.join(' ')}</summary>
</entry>
`;
  return markup`<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom">
<title>${title}</title>
<id>${identity(address || title)}</id>
<updated>${stamp(dateOf(posts[0]))}</updated>
<author><name>${title}</name></author>
<link href="${address}index.html"/>
<link rel="self" href="${address}feed.xml"/>
${posts.slice(0, MOST_IN_FEED).map(entry)}</feed>
`.source;
}
