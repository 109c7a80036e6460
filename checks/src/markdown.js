import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import MarkdownIt from 'markdown-it';
import { ROOT } from './workspace.js';

/** The pages of the manual, from the root. */
export const PAGES = execSync("git ls-files --cached --others --exclude-standard '*.md'", {
  cwd: ROOT,
  encoding: 'utf8',
})
  .split('\n')
  .filter((page) => /(README|CONTRIBUTING)\.md$|^docs\//.test(page));

/** The fenced blocks, link targets and heading anchors of a Markdown file. @param {string} path */
export function readMarkdown(path) {
  const tokens = new MarkdownIt().parse(readFileSync(path, 'utf8'), {});
  const blocks = tokens
    .filter(({ type }) => type === 'fence')
    .map(({ info, content, map }) => ({
      language: info.split(' ')[0],
      file: /\bfile=(\S+)/.exec(info)?.[1],
      content,
      line: (map?.[0] ?? 0) + 1,
    }));
  const links = tokens
    .flatMap(({ children }) => children ?? [])
    .flatMap((token) => token.attrGet('href') ?? token.attrGet('src') ?? []);
  const anchors = tokens
    .filter((_, index) => tokens[index - 1]?.type === 'heading_open')
    .map(({ content }) =>
      content
        .toLowerCase()
        .replace(/[^\p{L}\d _-]/gu, '')
        .replaceAll(' ', '-'),
    );
  return { blocks, links, anchors };
}

/** A page's links that lead to no file below `top`, or to no heading. @param {string} page @param {string} top */
export function deadLinks(page, top) {
  const local = readMarkdown(page).links.filter((link) => !/^\w+:/.test(link));
  return local.filter((link) => {
    const [file, anchor] = decodeURI(link).split('#');
    const path = file ? join(dirname(page), file) : page;
    if (relative(top, path).startsWith('..') || !existsSync(path)) return true;
    return anchor !== undefined && !readMarkdown(path).anchors.includes(anchor);
  });
}

/** The commands of a `console` block, each with the lines that follow it. @param {string} content */
export function commandsIn(content) {
  return content
    .split(/^\$ /m)
    .slice(1)
    .map((exchange) => {
      const [command = '', ...shown] = exchange.replaceAll('\\\n', '').split('\n');
      /** Exit code 1 is a negative answer; anything worse must be an error that the page shows. @param {number | null} status */
      const mayExitWith = (status) => status === 0 || status === 1 || exchange.includes('error:');
      return { command, shown, mayExitWith };
    });
}

/** The first of the expected lines that the output lacks, in order. `…` stands for any text. @param {string[]} expected @param {string} output */
export function firstMissing(expected, output) {
  const printed = output.split('\n').map((line) => line.trim());
  let next = 0;
  return expected
    .map((line) => line.trim())
    .filter((line) => line !== '' && line !== '…')
    .find((line) => {
      const parts = line.split('…').map((part) => part.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'));
      const pattern = new RegExp(`^${parts.join('.*')}$`);
      next = printed.findIndex((candidate, index) => index >= next && pattern.test(candidate)) + 1;
      return next === 0;
    });
}
