/** An account. Amounts are positive, in złoty, and the balance is never negative. */
export interface IAccount {
  /** The balance. */
  accountStatus(): number;
  /** Adds the amount, and returns the balance afterwards. */
  depositFunds(amount: number): number;
  /** Takes the amount, and returns the balance afterwards. */
  withdrawFunds(amount: number): number;
}

/** A card. Its PIN is exactly four digits, and `0000` when new. */
export interface ICreditCard {
  /** Sets a new PIN, given the old one and the new one twice. Returns whether it did. */
  changePin(oldPin: string, newPin: string, newPinConfirm: string): boolean;
  /** Is this the card's PIN? */
  isPinValid(pin: string): boolean;
  /** Links the card to its one account, for good. */
  addAccount(account: IAccount): void;
  /** Pays into the linked account. Returns whether it did. */
  depositFunds(amount: number): boolean;
  /** Takes from the linked account. Returns whether it did. */
  withdrawFunds(amount: number): boolean;
}

/** A cash machine. Each boolean says whether the operation was carried out. */
export interface IAtm {
  /** Starts a session for the card, if this is its PIN. */
  checkPinAndLogIn(card: ICreditCard, pin: string): boolean;
  /** The account's balance. */
  accountStatus(account: IAccount): number;
  /** Changes the card's PIN. */
  changePinCard(card: ICreditCard, oldPin: string, newPin: string, newPinConfirm: string): boolean;
  /** Pays into the card's account. */
  depositFunds(card: ICreditCard, amount: number): boolean;
  /** Takes from the card's account. */
  withdrawFunds(card: ICreditCard, amount: number): boolean;
  /** Moves the amount from the card's account to the recipient. */
  transfer(card: ICreditCard, recipient: IAccount, amount: number): boolean;
}

/** An {@link IAccount} whose methods may return promises. */
export interface IAsyncAccount {
  accountStatus(): Promise<number> | number;
  depositFunds(amount: number): Promise<number> | number;
  withdrawFunds(amount: number): Promise<number> | number;
}

/** An {@link ICreditCard} whose methods may return promises. */
export interface IAsyncCreditCard {
  changePin(oldPin: string, newPin: string, newPinConfirm: string): Promise<boolean> | boolean;
  isPinValid(pin: string): Promise<boolean> | boolean;
  addAccount(account: IAsyncAccount): Promise<void> | void;
  depositFunds(amount: number): Promise<boolean> | boolean;
  withdrawFunds(amount: number): Promise<boolean> | boolean;
}

/** An {@link IAtm} whose methods may return promises. */
export interface IAsyncAtm {
  checkPinAndLogIn(card: IAsyncCreditCard, pin: string): Promise<boolean> | boolean;
  accountStatus(account: IAsyncAccount): Promise<number> | number;
  changePinCard(
    card: IAsyncCreditCard,
    oldPin: string,
    newPin: string,
    newPinConfirm: string,
  ): Promise<boolean> | boolean;
  depositFunds(card: IAsyncCreditCard, amount: number): Promise<boolean> | boolean;
  withdrawFunds(card: IAsyncCreditCard, amount: number): Promise<boolean> | boolean;
  transfer(
    card: IAsyncCreditCard,
    recipient: IAsyncAccount,
    amount: number,
  ): Promise<boolean> | boolean;
}
