package com.uj.atm;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import com.uj.atm.common.*;
import com.uj.atm.interfaces.*;
import java.util.function.BooleanSupplier;
import org.junit.Before;

/** A card with the PIN 0123 and 100 in its account, and checks that take any allowed refusal. */
public abstract class Fixture {
    static final String PIN = "0123";
    static final String[] WRONG_PINS = {"9999", "0124", "0000", "+123", "123", "01234", ""};
    static final String[] MALFORMED_PINS = {"123", "12345", "12a4", "-123", " 1234", "1.23", "1234\n", "١٢٣٤"};
    static final double[] BAD_AMOUNTS = {-5, Double.NaN, Double.POSITIVE_INFINITY};

    final IAccount account = new Account();
    final ICreditCard card = new CreditCard();

    @Before
    public void openAccount() {
        account.DepositFunds(100);
        card.AddAccount(account);
        assertTrue(card.ChangePin("0000", PIN, PIN));
    }

    static void assertBalance(double expected, IAccount account) {
        assertEquals(expected, account.AccountStatus(), 0.004);
    }

    /** A refusal may throw, or may return. */
    static void attempt(Runnable call) {
        try {
            call.run();
        } catch (RuntimeException refusal) {
            // The caller checks that nothing changed.
        }
    }

    static void assertRefused(BooleanSupplier call) {
        attempt(() -> assertFalse(call.getAsBoolean()));
    }

    /** Here a throw is a wrong answer, not a crash. */
    static void assertAccepted(BooleanSupplier call) {
        boolean[] answer = {false};
        attempt(() -> answer[0] = call.getAsBoolean());
        assertTrue(answer[0]);
    }
}
