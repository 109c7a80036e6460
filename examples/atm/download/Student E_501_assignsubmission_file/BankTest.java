package com.uj.atm.common;

import static org.junit.Assert.*;

import com.uj.atm.interfaces.*;
import org.junit.*;

public class BankTest {
    private static final String PIN = "000000";
    private final IAccount account = new Account();
    private final ICreditCard card = new CreditCard();
    private final IAtm atm = new Atm();

    @Before
    public void logIn() {
        assertEquals(100.07, account.DepositFunds(100.07), 0.001);
        card.AddAccount(account);
        assertTrue(atm.CheckPinAndLogIn(card, PIN));
    }

    @Test
    public void depositsAdd() {
        assertTrue(atm.DepositFunds(card, 0.5));
        assertTrue(card.DepositFunds(0.25));
        assertEquals(100.82, account.AccountStatus(), 0.001);
    }

    @Test
    public void withdrawalsSubtract() {
        assertTrue(atm.WithdrawFunds(card, 0.5));
        assertTrue(card.WithdrawFunds(20));
        assertEquals(70, account.WithdrawFunds(9.57), 0.001);
    }

    @Test
    public void transferMovesMoney() {
        IAccount other = new Account();
        assertTrue(atm.Transfer(card, other, 40.5));
        assertEquals(40.5, other.AccountStatus(), 0.001);
        assertEquals(59.57, account.AccountStatus(), 0.001);
    }

    @Test
    public void newPinReplacesOld() {
        assertTrue(atm.ChangePinCard(card, PIN, "123456", "123456"));
        assertTrue(card.IsPinValid("123456"));
        assertFalse(card.IsPinValid(PIN));
    }
}
