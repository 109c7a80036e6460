package com.uj.atm.common;

import com.uj.atm.interfaces.*;

public class Account implements IAccount {
    private long grosze;

    public double AccountStatus() {
        return grosze / 100.0;
    }

    public double DepositFunds(double amount) {
        if (amount > 0 && amount < 1e13) grosze += Math.round(amount * 100);
        return AccountStatus();
    }

    public double WithdrawFunds(double amount) {
        if (amount > 0 && amount <= AccountStatus()) grosze -= Math.round(amount * 100);
        return AccountStatus();
    }
}
