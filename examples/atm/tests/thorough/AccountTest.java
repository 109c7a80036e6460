package com.uj.atm;

import static org.junit.Assert.assertEquals;

import com.uj.atm.common.Account;
import com.uj.atm.interfaces.IAccount;
import org.junit.Test;

public class AccountTest extends Fixture {
    @Test
    public void newAccountIsEmpty() {
        assertBalance(0, new Account());
    }

    @Test
    public void depositAddsAndReturnsTheBalance() {
        assertEquals(150, account.DepositFunds(50), 0.004);
        assertBalance(150, account);
    }

    @Test
    public void depositKeepsEveryGrosz() {
        for (double amount : new double[] {0.07, 0.29, 384.34, 3_000_000.01}) {
            IAccount empty = new Account();
            attempt(() -> empty.DepositFunds(amount));
            assertBalance(amount, empty);
        }
    }

    @Test
    public void manyMillionsAreBookedInFullOrNotAtAll() {
        attempt(() -> account.DepositFunds(30_000_000));
        assertBalance(account.AccountStatus() > 1000 ? 30_000_100 : 100, account);
    }

    @Test
    public void withdrawalTakesAndReturnsTheBalance() {
        assertEquals(70, account.WithdrawFunds(30), 0.004);
        assertBalance(70, account);
    }

    @Test
    public void wholeBalanceCanBeWithdrawn() {
        attempt(() -> account.WithdrawFunds(100));
        assertBalance(0, account);
    }

    @Test
    public void overdraftIsRefused() {
        attempt(() -> assertEquals(100, account.WithdrawFunds(100.01), 0.004));
        assertBalance(100, account);
    }

    @Test
    public void badAmountsChangeNothing() {
        for (double amount : BAD_AMOUNTS) {
            attempt(() -> account.DepositFunds(amount));
            assertBalance(100, account);
            attempt(() -> account.WithdrawFunds(amount));
            assertBalance(100, account);
        }
    }

    @Test
    public void manyWithdrawalsAddUp() {
        for (int i = 0; i < 60; i++) account.WithdrawFunds(1);
        assertBalance(40, account);
    }
}
