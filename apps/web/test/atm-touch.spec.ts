import { expect, expectAccessible, PHONE_ON_ITS_SIDE, SMALL_PHONE, test } from './page.js';
import { touchScreen } from './touch.js';

for (const phone of [SMALL_PHONE, PHONE_ON_ITS_SIDE]) {
  test.describe(
    `on a phone ${phone.viewport.width} wide`,
    { tag: phone === SMALL_PHONE ? [] : '@long' },
    () => {
      test.use(phone);

      test('the keypad takes every finger, and a double tap acts once', async ({ page }) => {
        await page.goto('atm/?lang=pl');
        const screen = await touchScreen(page);
        const display = page.locator('.atm-screen');
        const key = (name) => page.getByRole('button', { name, exact: true });
        async function tap(...names) {
          for (const name of names) await key(name).tap();
        }
        await screen.doubleTap(page.getByRole('button', { name: 'Twardowski' }));
        await expect(display).toBeInViewport({ ratio: 0.99 });
        await expect(key('Akceptuj')).toBeInViewport({ ratio: 0.99 });
        await tap(...'12345', 'Akceptuj');
        await expect(page.getByRole('alert')).toHaveText('Błędny PIN. Spróbuj ponownie.');

        await screen.down(1, key('1'));
        await screen.down(2, key('2'));
        await screen.up(1);
        await screen.up(2);
        await screen.down(1, key('3'));
        await screen.slide(1, 0, 18);
        await screen.up(1);
        await tap('4', 'Akceptuj');
        await screen.doubleTap(key('2'));
        await expect(page.getByRole('textbox', { name: 'Kwota wypłaty' })).toHaveValue('');

        await tap('4', '0', '00', 'Akceptuj');
        await expect(page.getByRole('alert')).toHaveText(
          'Na koncie nie ma wystarczających środków.',
        );
        await tap('Popraw', 'Przecinek', '5');
        await screen.doubleTap(key('Akceptuj'));
        await expect(display).toContainText('Saldo: 2 099,50 zł');
        if (phone === SMALL_PHONE) await expectAccessible(page);
        await screen.doubleTap(key('Anuluj'));
        await expect(display).toContainText('Wybierz operację');
        await expect(display).toBeInViewport({ ratio: 0.99 });
      });
    },
  );
}
