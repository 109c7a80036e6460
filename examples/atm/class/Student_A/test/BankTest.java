import static org.junit.Assert.*;

import com.uj.atm.common.*;
import com.uj.atm.interfaces.*;
import org.junit.*;

public class BankTest {
    private final IAccount account = new Account();
    private final IAccount other = new Account();
    private final ICreditCard card = new CreditCard();
    private final IAtm atm = new Atm();

    @Before
    public void logIn() {
        account.DepositFunds(100);
        card.AddAccount(account);
        assertTrue(atm.CheckPinAndLogIn(card, "0000"));
    }

    private static void mayThrow(Runnable call) {
        try {
            call.run();
        } catch (RuntimeException refusal) {
            // The state is checked afterwards.
        }
    }

    @Test
    public void deposit() {
        assertEquals(100.07, account.DepositFunds(0.07), 0.001);
    }

    @Test
    public void withdrawEverything() {
        assertTrue(atm.WithdrawFunds(card, 100));
        assertEquals(0, account.AccountStatus(), 0.001);
    }

    @Test
    public void noOverdraft() {
        mayThrow(() -> account.WithdrawFunds(100.01));
        assertEquals(100, account.AccountStatus(), 0.001);
    }

    @Test
    public void transfer() {
        assertTrue(atm.Transfer(card, other, 30.2));
        assertEquals(69.8, account.AccountStatus(), 0.001);
        assertEquals(30.2, other.AccountStatus(), 0.001);
    }

    @Test
    public void changePin() {
        assertTrue(card.ChangePin("0000", "0123", "0123"));
        assertTrue(card.IsPinValid("0123"));
        assertFalse(card.IsPinValid("0000"));
    }

    @Test
    public void pinIsFourDigits() {
        for (String pin : new String[] {"123", "12345", "12a4", "+123"}) {
            mayThrow(() -> card.ChangePin("0000", pin, pin));
            assertTrue(card.IsPinValid("0000"));
        }
    }
}
