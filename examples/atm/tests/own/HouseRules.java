import static org.junit.Assert.assertEquals;

import com.uj.atm.common.Account;
import com.uj.atm.interfaces.IAccount;
import org.junit.Test;

/** A teacher's own rules. Each must pass on every implementation that the assignment allows. */
public class HouseRules {
    @Test
    public void manySmallDeposits() {
        IAccount account = new Account();
        for (int i = 0; i < 1000; i++) account.DepositFunds(0.01);
        assertEquals("A thousand grosze make 10 zł.", 10, account.AccountStatus(), 0.004);
    }
}
