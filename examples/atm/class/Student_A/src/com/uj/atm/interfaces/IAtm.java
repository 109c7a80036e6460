package com.uj.atm.interfaces;

public interface IAtm {
    boolean CheckPinAndLogIn(ICreditCard card, String pin);

    double AccountStatus(IAccount account);

    boolean ChangePinCard(ICreditCard card, String oldPin, String newPin, String newPinConfirm);

    boolean DepositFunds(ICreditCard card, double amount);

    boolean WithdrawFunds(ICreditCard card, double amount);

    boolean Transfer(ICreditCard card, IAccount recipient, double amount);
}
