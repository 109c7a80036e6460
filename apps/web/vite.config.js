import icons from 'unplugin-icons/vite';
import { defineConfig } from 'vite';

const PAGES = ['.', 'shooter', 'sandbox', 'link', 'dragon', 'atm'];

export default defineConfig({
  // Relative addresses let the site live in any subfolder of a static host.
  base: './',
  appType: 'mpa',
  plugins: [icons({ compiler: 'raw' })],
  worker: { format: 'es' },
  build: {
    license: { fileName: 'licences-of-libraries.md' },
    rolldownOptions: { input: PAGES.map((page) => `${page}/index.html`) },
  },
  server: { host: '127.0.0.1' },
  preview: { host: '127.0.0.1' },
});
