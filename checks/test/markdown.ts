import { readFileSync } from 'node:fs';
import MarkdownIt from 'markdown-it';

/** The fenced blocks and the link targets of a Markdown file. */
export function readMarkdown(path) {
  const tokens = new MarkdownIt().parse(readFileSync(path, 'utf8'), {});
  const blocks = tokens
    .filter(({ type }) => type === 'fence')
    .map(({ info, content, map }) => ({
      language: info.split(' ')[0],
      file: /\bfile=(\S+)/.exec(info)?.[1],
      content,
      line: map[0] + 1,
    }));
  const links = tokens
    .flatMap(({ children }) => children ?? [])
    .flatMap((token) => token.attrGet('href') ?? token.attrGet('src') ?? []);
  return { blocks, links };
}

/** The first of the expected lines that the output lacks, in order. `…` stands for any text. */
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
