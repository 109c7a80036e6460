package com.uj.atm.common;

import com.uj.atm.interfaces.*;

public class Account implements IAccount {
    private static final double OVERDRAFT = 500;
    private long grosze;

    public double AccountStatus() {
        return grosze / 100.0;
    }

    public double DepositFunds(double amount) {
        if (amount > 0 && amount < 1e13) grosze += Math.round(amount * 100);
        return AccountStatus();
    }

    public double WithdrawFunds(double amount) {
        if (amount > 0 && AccountStatus() > -OVERDRAFT) grosze -= Math.round(amount * 100);
        return AccountStatus();
    }
}
