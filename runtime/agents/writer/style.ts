// How a report's page looks, on a screen and on paper. It uses the reader's own fonts, so that it needs no other file.
export const STYLE = `
:root { color-scheme: light; --ink: #1b2330; --soft: #566071; --rule: #dfe3ea; --up: #2b62c9; --down: #c2532d; }
* { box-sizing: border-box; print-color-adjust: exact; }
body { margin: 0; background: #fff; color: var(--ink); font: 15px/1.55 system-ui, 'Segoe UI', Roboto, Helvetica, Arial, sans-serif; }
main { max-width: 800px; margin: 0 auto; padding: 48px 24px; overflow-wrap: break-word; }
h1 { margin: 0; font-size: 28px; line-height: 1.2; letter-spacing: -0.015em; }
h2 { margin: 36px 0 10px; font-size: 17px; break-after: avoid; }
header { padding-bottom: 18px; border-bottom: 2px solid var(--ink); }
header p { margin: 8px 0 0; color: var(--soft); }
ul { margin: 0; padding-left: 20px; }
li { margin: 6px 0; }
.summary li:first-child { font-weight: 600; }
aside { margin-top: 20px; padding: 10px 16px; border-left: 3px solid #c98a12; background: #fdf7e7; font-size: 14px; }
aside h2 { margin: 0; font-size: 14px; }
aside p { margin: 4px 0; }
sup { font-size: 11px; font-weight: 400; line-height: 0; }
sup a { margin-left: 4px; color: var(--up); text-decoration: none; }
section:not(.sources) { break-inside: avoid; }
.scroll { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-size: 14px; font-variant-numeric: tabular-nums; }
th, td { padding: 6px 10px; border-bottom: 1px solid var(--rule); text-align: left; }
th:first-child, td:first-child { padding-left: 0; }
th { border-color: var(--soft); color: var(--soft); font-size: 13px; font-weight: 600; }
.figure { text-align: right; white-space: nowrap; }
.bar { width: 24%; min-width: 90px; padding-right: 0; }
.bar svg { display: block; width: 100%; height: 12px; }
.columns { display: block; width: 100%; overflow: visible; }
.columns line { stroke: var(--rule); }
.columns text { fill: var(--soft); font-size: 11px; }
.up { fill: var(--up); }
.down { fill: var(--down); }
.partial { fill: var(--up); opacity: 0.35; }
.note, summary, footer { color: var(--soft); font-size: 13px; }
.note { margin: 4px 0; }
summary { cursor: pointer; }
.sources ol { padding-left: 24px; font-size: 13px; color: var(--soft); }
.sources li:target summary { color: var(--ink); font-weight: 600; }
pre { margin: 6px 0; padding: 10px 12px; background: #f4f6f9; color: var(--ink); font: 12px/1.5 ui-monospace, Menlo, Consolas, monospace; white-space: pre-wrap; }
footer { margin-top: 32px; padding-top: 12px; border-top: 1px solid var(--rule); }
@media print {
  main { max-width: none; padding: 0; }
  ::details-content { content-visibility: visible; }
  .sources { break-before: page; }
}`;
