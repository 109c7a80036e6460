package com.uj.atm;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import com.uj.atm.common.*;
import com.uj.atm.interfaces.*;
import org.junit.Test;

public class AtmTest extends Fixture {
    private final IAtm atm = new Atm();
    private final IAccount recipient = new Account();

    /** A session may end after any call, so each call gets a login of its own. */
    private IAtm loggedIn() {
        assertAccepted(() -> atm.CheckPinAndLogIn(card, PIN));
        return atm;
    }

    private IAtm triedWith(ICreditCard other) {
        attempt(() -> atm.CheckPinAndLogIn(other, "0000"));
        return atm;
    }

    @Test
    public void wrongPinDoesNotLogIn() {
        for (String wrong : WRONG_PINS) {
            loggedIn();
            assertRefused(() -> atm.CheckPinAndLogIn(card, wrong));
        }
    }

    @Test
    public void nextCardCanLogIn() {
        ICreditCard next = new CreditCard();
        next.AddAccount(recipient);
        assertAccepted(() -> loggedIn().CheckPinAndLogIn(next, "0000"));
    }

    @Test
    public void balanceIsCurrentAndExact() {
        assertEquals(100, loggedIn().AccountStatus(account), 0.004);
        account.DepositFunds(0.25);
        assertEquals(100.25, loggedIn().AccountStatus(account), 0.004);
    }

    @Test
    public void pinChangeReachesTheCard() {
        assertAccepted(() -> loggedIn().ChangePinCard(card, PIN, "4321", "4321"));
        assertTrue(card.IsPinValid("4321"));
    }

    @Test
    public void pinChangeNeedsTheOldPinAndTheConfirmation() {
        assertRefused(() -> loggedIn().ChangePinCard(card, "9999", "4321", "4321"));
        assertRefused(() -> loggedIn().ChangePinCard(card, PIN, "4321", "4322"));
        assertTrue(card.IsPinValid(PIN));
    }

    @Test
    public void depositReachesTheAccount() {
        assertAccepted(() -> loggedIn().DepositFunds(card, 20.5));
        assertBalance(120.5, account);
    }

    @Test
    public void wholeBalanceCanBeWithdrawn() {
        assertAccepted(() -> loggedIn().WithdrawFunds(card, 100));
        assertBalance(0, account);
    }

    @Test
    public void transferMovesTheAmount() {
        recipient.DepositFunds(1);
        assertAccepted(() -> loggedIn().Transfer(card, recipient, 0.2));
        assertBalance(99.8, account);
        assertBalance(1.2, recipient);
    }

    @Test
    public void wholeBalanceCanBeTransferred() {
        assertAccepted(() -> loggedIn().Transfer(card, recipient, 100));
        assertBalance(100, recipient);
    }

    @Test
    public void overdraftAndBadAmountsAreRefused() {
        assertRefused(() -> loggedIn().WithdrawFunds(card, 100.01));
        assertRefused(() -> loggedIn().Transfer(card, recipient, 100.01));
        for (double amount : BAD_AMOUNTS) {
            assertRefused(() -> loggedIn().DepositFunds(card, amount));
            assertRefused(() -> loggedIn().WithdrawFunds(card, amount));
            assertRefused(() -> loggedIn().Transfer(card, recipient, amount));
        }
        assertBalance(100, account);
        assertBalance(0, recipient);
    }

    @Test
    public void transferToItselfOrNobodyChangesNothing() {
        attempt(() -> loggedIn().Transfer(card, account, 30));
        assertBalance(100, account);
        assertRefused(() -> loggedIn().Transfer(card, null, 30));
        assertBalance(100, account);
    }

    @Test
    public void unlinkedCardMovesNoMoney() {
        ICreditCard unlinked = new CreditCard();
        assertRefused(() -> triedWith(unlinked).DepositFunds(unlinked, 5));
        assertRefused(() -> triedWith(unlinked).Transfer(unlinked, recipient, 5));
        assertBalance(0, recipient);
    }
}
