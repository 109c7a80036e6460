import { createTranslator } from './translate.js';

export const t = createTranslator(
  {
    home: 'Quartet',
    shooter: 'Shooter',
    sandbox: 'Physics sandbox',
    link: 'Link',
    dragon: 'Dragon',
    atm: 'ATM',
    programs: 'Programs',
    dismiss: 'Dismiss',
    sound: 'Sound',
    copied: 'Link copied',
    copyByHand: 'Copy this link: {{url}}',
    crashed: 'Something went wrong on this page.',
    startAgain: 'Start again',
    'storage.unavailable': 'This browser cannot store anything now, so progress will not be kept.',
    'storage.damaged': 'Some saved data could not be read, so that part starts afresh.',
  },
  {
    home: 'Quartet',
    shooter: 'Strzelanka',
    sandbox: 'Piaskownica fizyki',
    link: 'Link',
    dragon: 'Smok',
    atm: 'Bankomat',
    programs: 'Programy',
    dismiss: 'Zamknij',
    sound: 'Dźwięk',
    copied: 'Skopiowano link',
    copyByHand: 'Skopiuj ten link: {{url}}',
    crashed: 'Na tej stronie coś poszło nie tak.',
    startAgain: 'Zacznij od nowa',
    'storage.unavailable':
      'Przeglądarka nie może teraz niczego zapisać, więc postępy nie zostaną zachowane.',
    'storage.damaged': 'Nie udało się odczytać części zapisanych danych, więc zostały pominięte.',
  },
);
