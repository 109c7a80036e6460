/** The report's style sheet. */
export const STYLE = `
:root {
  color-scheme: light dark;
  --page: #f6f4ef; --surface: #fff; --sunken: #f1efe9; --line: #d8d4c9; --text: #1e2230; --muted: #575d6e;
  --good: #0b6f4f; --good-wash: #e3f4ec; --bad: #b8232f; --bad-wash: #fde7e8; --warn: #7a4b00; --warn-wash: #ffe3a1;
  --mono: ui-monospace, 'Cascadia Mono', Menlo, 'DejaVu Sans Mono', monospace;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --page: #13151d; --surface: #1e212d; --sunken: #14161e; --line: #383d50; --text: #eceef5; --muted: #a9afc2;
    --good: #5fd8a9; --good-wash: #17332c; --bad: #ff8d94; --bad-wash: #43222a; --warn: #ffd479; --warn-wash: #54430f;
  }
}
* { box-sizing: border-box; }
body { max-width: 76rem; margin: 0 auto; padding: 1.5rem 1rem 4rem; background: var(--page); color: var(--text); font: 1rem/1.45 system-ui, sans-serif; overflow-wrap: anywhere; }
h1 { margin: 0; font-size: 1.75rem; }
h2 { margin: 2rem 0 .75rem; font-size: 1.25rem; }
h3 { display: flex; flex-wrap: wrap; align-items: center; gap: .25rem .6rem; margin: 0; font-size: 1.1rem; }
p { margin: .5rem 0; }
a { color: inherit; }
small { font-size: .875rem; font-weight: 400; }
code, pre, dd { font: .85rem/1.5 var(--mono); }
pre { margin: .5rem 0; padding: .75rem; border-radius: 8px; background: var(--sunken); white-space: pre-wrap; }
code.muted { display: inline-block; }
dl { display: grid; grid-template-columns: max-content 1fr; align-items: baseline; gap: .1rem 1rem; margin: .5rem 0; }
dt, summary, .muted { color: var(--muted); }
dd { margin: 0; color: var(--good); }
dd:last-child { color: var(--bad); }
summary { padding: .15rem 0; cursor: pointer; }
:focus-visible { outline: 2px solid var(--text); outline-offset: 1px; }
.card { padding: 1rem; border: 1px solid var(--line); border-radius: 14px; background: var(--surface); }
.passed { color: var(--good); }
.failed { color: var(--bad); }
.not-judged { color: var(--warn); }
.badge, .tag { padding: .1rem .55rem; border-radius: 1rem; background: var(--warn-wash); font-size: .8rem; font-weight: 600; white-space: nowrap; }
.tag { color: var(--warn); }
.badge.passed { background: var(--good-wash); }
.badge.failed { background: var(--bad-wash); }

.totals { display: grid; grid-template-columns: repeat(auto-fit, minmax(9rem, 1fr)); gap: .75rem; margin: 1rem 0 0; padding: 0; list-style: none; }
.totals b { margin-right: .25rem; font-size: 1.75rem; line-height: 1; }
.faults { margin: 0; padding-block: .4rem; list-style: none; }
.faults li { display: grid; grid-template-columns: 1fr 10rem 5.5rem; align-items: center; gap: .25rem 1rem; padding: .5rem 0; }
.faults li + li, .finding { border-top: 1px solid var(--line); }
.faults b { text-align: right; white-space: nowrap; }
.bar { height: .6rem; border-radius: 1rem; background: var(--sunken); overflow: hidden; }
.bar i { display: block; height: 100%; background: var(--bad); }
.bar.edge i { background: #dd9a12; }

.legend { display: flex; flex-wrap: wrap; align-items: center; gap: .4rem 1rem; margin-bottom: .75rem; font-size: .875rem; }
.legend b { display: inline-block; width: 1.5rem; border-radius: 5px; line-height: 1.5rem; text-align: center; }
.legend label { margin-left: auto; cursor: pointer; }
.matrix { max-height: 92vh; padding: 0 .75rem .75rem 0; overflow: auto; scroll-padding-left: 12rem; }
table { border-spacing: 2px; font-size: .875rem; overflow-wrap: normal; }
th { padding: 0 .6rem; background: var(--surface); text-align: left; }
thead { position: sticky; top: 0; z-index: 1; background: var(--surface); }
thead tr > :first-child { z-index: 1; }
thead th { padding-block: .75rem .3rem; vertical-align: bottom; }
tr > :first-child { position: sticky; left: 0; box-shadow: 0 0 0 2px var(--surface); max-width: min(18rem, 38vw); padding-left: 1rem; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
tbody th a { display: inline-block; line-height: 1.7rem; text-decoration-color: var(--line); }
.rule { padding-inline: 0; font: .75rem var(--mono); text-align: center; }
.rule span { display: inline-block; rotate: 180deg; white-space: nowrap; writing-mode: vertical-rl; }
.rule i { color: var(--warn); }
td { min-width: 1.7rem; padding: 0; border-radius: 5px; text-align: center; }
td.sum { padding: 0 .6rem; font-variant-numeric: tabular-nums; text-align: left; }
td a { display: block; border-radius: inherit; font-weight: 700; line-height: 1.7rem; text-decoration: none; }
td a:hover { outline: 2px solid var(--text); }
td.passed, .legend .passed { background: var(--good-wash); }
.failed.core { background: var(--bad); color: var(--surface); }
.failed.edge { background: var(--warn-wash); color: var(--warn); }
.inherited, .skipped { background: var(--sunken); color: var(--muted); }
.not-applicable { color: var(--muted); }
section:has(#all-rules:not(:checked)) .quiet { display: none; }

.suites { padding-block: .25rem; }
.suites details + details { border-top: 1px solid var(--line); }
.suites summary { display: grid; grid-template-columns: 1rem 1fr 10rem 6rem 20rem; align-items: center; gap: .25rem .75rem; padding: .6rem 0; color: inherit; }
.suites summary::before { content: ''; width: .45rem; height: .45rem; border: solid var(--muted); border-width: 0 2px 2px 0; rotate: -45deg; }
.suites [open] summary::before { rotate: 45deg; }
.suites small, .findings ul { color: var(--muted); }
.suites b { text-align: right; white-space: nowrap; }
.suites h3 { margin-top: .75rem; font-size: 1rem; }
.bar.caught i { background: var(--good); }
.methods { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(20rem, 100%), 1fr)); gap: .2rem 2rem; margin: .5rem 0; padding: 0; list-style: none; }
.methods li { display: grid; grid-template-columns: 13.5rem 1fr 2.75rem; align-items: center; gap: .4rem; font-size: .875rem; }
.findings, .findings ul { margin: .25rem 0 .6rem; padding-left: 1.2rem; }
.findings ul { font-size: .875rem; }
.on-demand > :not(:target) { display: none; }

.changes { margin: .5rem 0 0; padding: 0; list-style: none; }
.comment { white-space: pre-line; overflow-wrap: anywhere; }
article { margin-bottom: .75rem; }
.notes { margin: .5rem 0 0; padding-left: 1.2rem; color: var(--muted); }
.finding { margin-top: .75rem; padding-top: .25rem; break-inside: avoid; }
dialog { width: min(48rem, 94vw); max-width: none; padding: 0; border: 1px solid var(--line); border-radius: 14px; background: var(--surface); color: inherit; }
dialog::backdrop { background: rgb(10 12 20 / 55%); }
dialog form { display: flex; align-items: center; justify-content: space-between; gap: 1rem; padding: 1rem 1rem 0; }
dialog h2 { margin: 0; }
dialog > div { padding: .05rem 1rem .75rem; }
button { flex: none; padding: .5rem 1rem; border: 1px solid var(--line); border-radius: 10px; background: none; color: inherit; font: inherit; cursor: pointer; }

@media (max-width: 56rem) {
  .suites summary { grid-template-columns: 1rem 1fr 20% 6rem; }
  .suites small { grid-column: 2 / -1; }
}
@media (max-width: 40rem) {
  .faults li { grid-template-columns: 1fr 5.5rem; }
  .faults li > :first-child { grid-column: 1 / -1; }
  .legend label { margin-left: 0; }
  .wide { display: none; }
  tbody tr > :first-child { min-width: 7rem; white-space: normal; }
  tbody th a { line-height: 1.2; }
}
@media print {
  * { print-color-adjust: exact; }
  .matrix { max-height: none; }
}
`;
