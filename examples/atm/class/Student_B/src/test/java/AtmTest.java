import static org.junit.Assert.*;

import com.uj.atm.common.*;
import org.junit.Test;

public class AtmTest {
    Account account = new Account();
    CreditCard card = new CreditCard();
    Atm atm = new Atm();

    @Test
    public void deposit() {
        card.AddAccount(account);
        assertTrue(atm.DepositFunds(card, 50));
        assertEquals(50, account.AccountStatus(), 0.001);
    }

    @Test
    public void wrongOldPin() {
        assertFalse(card.ChangePin("1111", "1234", "1234"));
    }

    @Test
    public void newCard() {
        assertNotNull(card);
    }
}
