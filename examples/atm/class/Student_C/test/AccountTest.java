import static org.junit.Assert.*;

import com.uj.atm.common.Account;
import org.junit.Test;

public class AccountTest {
    @Test
    public void deposit() {
        assertEquals(100, new Account().DepositFunds(100), 0.001);
    }

    @Test
    public void withdrawTooMuch() {
        assertEquals(-50, new Account().WithdrawFunds(50), 0.001);
    }
}
