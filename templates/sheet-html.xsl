<?xml version="1.0" encoding="UTF-8"?>
<!-- A verdict or a comparison as one page that asks for nothing else. -->
<xsl:stylesheet version="1.0" xmlns:xsl="http://www.w3.org/1999/XSL/Transform">
  <xsl:output method="html" encoding="UTF-8" indent="no" doctype-system="about:legacy-compat"/>

  <xsl:template match="/sheet">
    <html lang="en">
      <head>
        <meta name="viewport" content="width=device-width, initial-scale=1"/>
        <meta name="color-scheme" content="light dark"/>
        <link rel="icon" href="data:,"/>
        <title><xsl:value-of select="@title"/></title>
        <style><xsl:call-template name="style"/></style>
      </head>
      <body>
        <h1><xsl:value-of select="@title"/></h1>
        <xsl:for-each select="lead"><p><xsl:value-of select="."/></p></xsl:for-each>
        <p id="tools" hidden="hidden"><input id="filter" type="search" placeholder="Filter the rows" aria-label="Filter the rows"/><output id="matches"/></p>
        <div id="plots"/>
        <xsl:apply-templates select="table[row]"/>
        <xsl:if test="note"><ul><xsl:for-each select="note"><li><xsl:value-of select="."/></li></xsl:for-each></ul></xsl:if>
        <xsl:if test="log"><pre><xsl:for-each select="log"><xsl:value-of select="concat(., '&#10;')"/></xsl:for-each></pre></xsl:if>
        <script><xsl:call-template name="script"/></script>
      </body>
    </html>
  </xsl:template>

  <xsl:template match="table">
    <section id="{@key}">
      <xsl:for-each select="@title"><h2><xsl:value-of select="."/></h2></xsl:for-each>
      <div class="scroll" tabindex="0">
        <table>
          <xsl:if test="@ranked"><xsl:attribute name="class">ranked</xsl:attribute></xsl:if>
          <thead><tr><xsl:for-each select="heading/cell"><th scope="col"><xsl:value-of select="."/></th></xsl:for-each></tr></thead>
          <tbody><xsl:for-each select="row"><tr><xsl:apply-templates select="cell"/></tr></xsl:for-each></tbody>
        </table>
      </div>
    </section>
  </xsl:template>

  <xsl:template match="cell">
    <td>
      <xsl:for-each select="@tone"><xsl:attribute name="class"><xsl:value-of select="."/></xsl:attribute></xsl:for-each>
      <xsl:for-each select="@value"><xsl:attribute name="data-value"><xsl:value-of select="."/></xsl:attribute></xsl:for-each>
      <xsl:value-of select="."/>
    </td>
  </xsl:template>

  <xsl:template name="script"><![CDATA[
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const box = document.getElementById('filter'), rows = all('tbody tr');
const valueOf = cell => cell.dataset.value ?? cell.textContent;
const texts = rows.map(row => [...row.cells].map(cell => cell.textContent + ' ' + valueOf(cell)).join(' ').toLowerCase());
function filter() {
  const words = box.value.toLowerCase().split(/\s+/).filter(Boolean);
  rows.forEach((row, i) => row.hidden = !words.every(word => texts[i].includes(word)));
  all('section').forEach(section => section.hidden = words.length > 0 && !section.querySelector('tbody tr:not([hidden])'));
  document.getElementById('matches').value = words.length ? rows.filter(row => !row.hidden).length + ' found' : '';
  history.replaceState(null, '', (words.length ? '?q=' + encodeURIComponent(box.value) : location.pathname) + location.hash);
}
document.getElementById('tools').hidden = rows.length < 12;
box.value = new URLSearchParams(location.search).get('q') ?? '';
box.addEventListener('input', filter);
if (box.value) filter();

// What is unknown comes last, either way.
function sort(table, heading) {
  const sign = heading.ariaSort === 'ascending' ? -1 : 1, cellOf = row => row.cells[heading.cellIndex];
  const lacks = row => cellOf(row).className === 'faint';
  const order = (a, b) => isNaN(a - b) ? a.localeCompare(b, 'en', {numeric: true}) : a - b;
  all('th', table).forEach(each => each.ariaSort = each !== heading ? null : sign > 0 ? 'ascending' : 'descending');
  table.tBodies[0].append(...[...table.tBodies[0].rows].sort((a, b) => lacks(a) - lacks(b) || sign * order(valueOf(cellOf(a)), valueOf(cellOf(b)))));
}
// One dot for each device, in the order of the files, on an axis from 0.
function plot(title, cells) {
  const draw = (parent, name, attributes, text = '') => {
    const element = parent.appendChild(document.createElementNS('http://www.w3.org/2000/svg', name));
    Object.entries(attributes).forEach(([key, value]) => element.setAttribute(key, value));
    element.append(text);
    return element;
  };
  const figure = document.getElementById('plots').appendChild(document.createElement('figure'));
  figure.appendChild(document.createElement('figcaption')).append(title);
  const svg = draw(figure, 'svg', {viewBox: '0 0 420 130', role: 'img', 'aria-label': title});
  const best = cells.reduce((a, b) => +valueOf(a) >= +valueOf(b) ? a : b);
  draw(svg, 'path', {d: 'M92 10H416M92 120H416'});
  draw(svg, 'text', {x: 86, y: 14}, best.textContent.replace(/ \(.*/, ''));
  draw(svg, 'text', {x: 86, y: 124}, '0');
  cells.forEach((cell, i) => draw(draw(svg, 'circle', {class: cell.className, r: cell.className ? 3.5 : 2,
    cx: 96 + 316 * (i + .5) / cells.length, cy: 120 - 110 * valueOf(cell) / (+valueOf(best) || 1)}),
    'title', {}, cell.parentElement.cells[0].textContent + ': ' + cell.textContent));
}
for (const table of all('.ranked')) for (const heading of all('th', table)) {
  const rates = [...table.tBodies[0].rows].map(row => row.cells[heading.cellIndex]).filter(cell => /\d \w+\/s\b/.test(cell.textContent) && valueOf(cell) >= 0);
  if (rates.length > 1) plot(heading.textContent, rates);
  const button = document.createElement('button');
  button.append(...heading.childNodes);
  button.addEventListener('click', () => sort(table, heading));
  heading.append(button);
}
// A browser would copy the colours too, and light text is lost on a white page.
document.addEventListener('copy', event => {
  if (document.activeElement === box || !getSelection().rangeCount) return;
  const holder = document.createElement('div');
  holder.append(getSelection().getRangeAt(0).cloneContents());
  all('[hidden]', holder).forEach(each => each.remove());
  event.clipboardData.setData('text/html', holder.querySelector(':scope > :is(tr, tbody, thead)') ? `<table>${holder.innerHTML}</table>` : holder.innerHTML);
  event.clipboardData.setData('text/plain', getSelection());
  event.preventDefault();
});
]]></xsl:template>

  <xsl:template name="style"><![CDATA[
:root { --paper: #fff; --ink: #1a202c; --faint: #5d6778; --rule: #e1e5ec; --accent: #1d5fd1; --good: #0b7d62; --alert: #9a4b00; --bad: #b3261e; }
@media screen and (prefers-color-scheme: dark) {
  :root { --paper: #11151c; --ink: #e5e9f0; --faint: #98a3b5; --rule: #2c3542; --accent: #7fb0ff; --good: #4fd1ae; --alert: #ffc078; --bad: #ff9b93; }
}
[hidden] { display: none !important; }
body { margin: 0; padding: 2rem 1.25rem; background: var(--paper); color: var(--ink); font: 15px/1.45 system-ui, sans-serif; font-variant-numeric: tabular-nums; }
h1 { margin: 0 0 .5rem; font-size: 1.7rem; letter-spacing: -.02em; }
h2 { margin: 1.75rem 0 .5rem; font-size: 1.15rem; }
p, li { max-width: 60rem; overflow-wrap: anywhere; }
pre { white-space: pre-wrap; overflow-wrap: anywhere; }
input { width: min(24rem, 65%); margin-right: 1rem; padding: .45rem .7rem; border: 1px solid var(--faint); border-radius: 8px; background: none; color: inherit; font: inherit; }
.scroll { max-height: 88vh; overflow: auto; }
table { border-spacing: 0; font-size: .88rem; }
th, td { padding: .3rem 1.1rem .3rem 0; border-bottom: 1px solid var(--rule); text-align: left; vertical-align: baseline; }
td { min-width: 4.5rem; max-width: 30rem; overflow-wrap: break-word; }
.ranked td { white-space: nowrap; overflow: hidden; text-overflow: ellipsis; }
th { position: sticky; top: 0; z-index: 1; background: var(--paper); color: var(--faint); font-size: .8rem; vertical-align: bottom; }
@media (min-width: 60rem) { td:first-child, th:first-child { position: sticky; left: 0; background: var(--paper); } th:first-child { z-index: 2; } }
button { padding: 0; border: 0; background: none; color: inherit; font: inherit; text-align: left; cursor: pointer; }
[aria-sort=ascending] button::after { content: " \2191"; }
[aria-sort=descending] button::after { content: " \2193"; }
.faint, output, figcaption { color: var(--faint); }
.strong, .good, .alert, .bad { font-weight: 600; }
.good { color: var(--good); } .alert { color: var(--alert); } .bad { color: var(--bad); }
#plots { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(22rem, 100%), 1fr)); gap: 1rem 2rem; margin-bottom: 1rem; }
figure { margin: 0; font-size: .8rem; }
svg path { stroke: var(--rule); } svg text { fill: var(--faint); font-size: 12px; text-anchor: end; }
circle { fill: var(--accent); } circle.alert { fill: var(--bad); }
@media print { .scroll { max-height: none; overflow: visible; } #tools { display: none; } }
]]></xsl:template>
</xsl:stylesheet>
