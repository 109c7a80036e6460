package com.uj.atm.interfaces;

public interface ICreditCard {
    boolean ChangePin(String oldPin, String newPin, String newPinConfirm);

    boolean IsPinValid(String pin);

    void AddAccount(IAccount account);

    boolean DepositFunds(double amount);

    boolean WithdrawFunds(double amount);
}
