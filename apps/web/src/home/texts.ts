import { createTranslator } from '../shell/translate.js';

export const t = createTranslator(
  {
    lead: 'Four small programs, each built on a TypeScript library that you can use too.',
    shooter: 'Split balls for points, in 60 seconds. Every collision is solved exactly.',
    link: 'Join matching tiles with at most two turns. Every deal can be won.',
    dragon: 'Twardowski fights the Wawel dragon. See his exact odds, then make the fight fair.',
    atm: 'Use a cash machine, then watch the contract catch a faulty one.',
    sandbox: 'See thousands of discs in the physics sandbox',
    credit: 'MIT licence. Icons: Fluent Emoji by Microsoft (MIT).',
  },
  {
    lead: 'Cztery małe programy. Za każdym stoi biblioteka w TypeScripcie, której możesz użyć u siebie.',
    shooter: 'Rozbijaj kule na punkty przez 60 sekund. Każde zderzenie jest liczone dokładnie.',
    link: 'Łącz pary kafelków linią o najwyżej dwóch zakrętach. Każde rozdanie da się wygrać.',
    dragon: 'Twardowski walczy ze Smokiem Wawelskim. Poznaj jego dokładne szanse i wyrównaj je.',
    atm: 'Skorzystaj z bankomatu, a potem zobacz, jak kontrakt wykrywa błędy w wadliwym.',
    sandbox: 'Zobacz tysiące krążków w piaskownicy fizyki',
    credit: 'Licencja MIT. Ikony: Fluent Emoji firmy Microsoft (MIT).',
  },
);
