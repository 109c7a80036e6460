package com.uj.atm;

import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import com.uj.atm.common.*;
import com.uj.atm.interfaces.*;
import org.junit.Test;

public class CreditCardTest extends Fixture {
    @Test
    public void newCardHasTheDefaultPin() {
        assertTrue(new CreditCard().IsPinValid("0000"));
    }

    // The right PIN comes between the wrong ones, since three in a row may lock a card.
    @Test
    public void onlyThePinIsValid() {
        for (String wrong : WRONG_PINS) {
            assertRefused(() -> card.IsPinValid(wrong));
            assertRefused(() -> card.IsPinValid(wrong));
            assertTrue(card.IsPinValid(PIN));
        }
    }

    @Test
    public void pinCanBeChangedAgain() {
        assertAccepted(() -> card.ChangePin(PIN, "4321", "4321"));
        assertTrue(card.IsPinValid("4321"));
        assertFalse(card.IsPinValid(PIN));
    }

    @Test
    public void changeNeedsTheOldPin() {
        assertRefused(() -> card.ChangePin("9999", "4321", "4321"));
        assertTrue(card.IsPinValid(PIN));
    }

    @Test
    public void changeNeedsTheConfirmation() {
        assertRefused(() -> card.ChangePin(PIN, "4321", "4322"));
        assertTrue(card.IsPinValid(PIN));
    }

    @Test
    public void malformedPinIsRefused() {
        for (String malformed : MALFORMED_PINS) {
            assertRefused(() -> card.ChangePin(PIN, malformed, malformed));
            assertTrue(card.IsPinValid(PIN));
        }
    }

    @Test
    public void firstAccountStaysEvenIfEmpty() {
        IAccount first = new Account();
        ICreditCard other = new CreditCard();
        other.AddAccount(first);
        attempt(() -> other.AddAccount(account));
        assertAccepted(() -> other.DepositFunds(5));
        assertBalance(5, first);
        assertBalance(100, account);
    }

    @Test
    public void depositReachesTheAccount() {
        assertAccepted(() -> card.DepositFunds(20.5));
        assertBalance(120.5, account);
    }

    @Test
    public void withdrawalReachesTheAccount() {
        assertAccepted(() -> card.WithdrawFunds(0.2));
        assertBalance(99.8, account);
    }

    @Test
    public void wholeBalanceCanBeWithdrawn() {
        assertAccepted(() -> card.WithdrawFunds(100));
        assertBalance(0, account);
    }

    @Test
    public void overdraftAndBadAmountsAreRefused() {
        assertRefused(() -> card.WithdrawFunds(100.01));
        for (double amount : BAD_AMOUNTS) {
            assertRefused(() -> card.DepositFunds(amount));
            assertRefused(() -> card.WithdrawFunds(amount));
        }
        assertBalance(100, account);
    }

    @Test
    public void unlinkedCardMovesNoMoney() {
        assertRefused(() -> new CreditCard().DepositFunds(5));
        assertRefused(() -> new CreditCard().WithdrawFunds(5));
    }
}
