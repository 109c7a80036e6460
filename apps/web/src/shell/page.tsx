import { effect } from '@preact/signals';
import { type ComponentChildren, type ComponentType, render } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { keepFocus } from './focus.js';
import { dismiss, notices, notify } from './notices.js';
import { chooseLanguage, keepingLanguage, language } from './settings.js';
import { storageProblem } from './storage.js';
import { t } from './texts.js';
import './press.js';
import './theme.css';
import './controls.css';
import './page.css';

/** The four programs, in the order of the navigation. */
export const PROGRAMS = ['shooter', 'link', 'dragon', 'atm'] as const;
type PageName = (typeof PROGRAMS)[number] | 'home' | 'sandbox';

const siteRoot = () => (document.body.dataset.page === 'home' ? './' : '../');

/** The relative address of a page. */
export function pageUrl(page: PageName): string {
  return keepingLanguage(siteRoot() + (page === 'home' ? '' : `${page}/`));
}

function Header({ current }: { current: PageName }) {
  const other = language.value === 'en' ? 'pl' : 'en';
  return (
    <header class="site-header">
      <a class="brand" href={pageUrl('home')} aria-label={t('home')}>
        <img src={`${siteRoot()}icon.svg`} alt="" width={26} height={26} />
        <span>{t('home')}</span>
      </a>
      <nav aria-label={t('programs')}>
        {PROGRAMS.map((page) => (
          <a key={page} href={pageUrl(page)} aria-current={page === current ? 'page' : undefined}>
            {t(page)}
          </a>
        ))}
      </nav>
      <button
        lang={other}
        aria-label={other === 'pl' ? 'PL, polski' : 'EN, English'}
        onClick={() => chooseLanguage(other)}
      >
        {other.toUpperCase()}
      </button>
    </header>
  );
}

/** The messages of `notify`. */
export function Notices() {
  return notices.value.map(({ id, text }) => (
    <div key={id} class="notice" role="alert">
      <p>{text()}</p>
      <button aria-label={t('dismiss')} onClick={() => dismiss(id)}>
        ×
      </button>
    </div>
  ));
}

storageProblem.subscribe((problem) => problem && notify('storage', () => t(`storage.${problem}`)));

function NeverBlank({ page, children }: { page: PageName; children: ComponentChildren }) {
  const caught: unknown = useErrorBoundary((error) => console.error(error))[0];
  if (!caught) return children;
  return (
    <p class="card" role="alert">
      {t('crashed')} <a href={pageUrl(page)}>{t('startAgain')}</a>
    </p>
  );
}

/** Draws a page in the site's frame, which gives it the header, `<main>`, `<h1>` and notices. */
export function mountPage(
  page: PageName,
  Content: ComponentType,
  { placesNotices = false } = {},
): void {
  document.body.dataset.page = page;
  effect(() => {
    document.documentElement.lang = language.value;
    document.title = page === 'home' ? t('home') : `${t(page)} · ${t('home')}`;
  });
  const Frame = () => (
    <>
      <Header current={page} />
      <main>
        <h1 class={page === 'home' ? undefined : 'visually-hidden'}>{t(page)}</h1>
        {!placesNotices && <Notices />}
        <NeverBlank page={page}>
          <Content />
        </NeverBlank>
      </main>
    </>
  );
  const root = document.body.appendChild(document.createElement('div'));
  keepFocus(root);
  render(<Frame />, root);
}
