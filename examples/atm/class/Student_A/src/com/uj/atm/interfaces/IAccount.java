package com.uj.atm.interfaces;

public interface IAccount {
    double AccountStatus();

    double DepositFunds(double amount);

    double WithdrawFunds(double amount);
}
