package com.uj.atm.common;

import com.uj.atm.interfaces.*;

public class Atm implements IAtm {
    public boolean CheckPinAndLogIn(ICreditCard card, String pin) {
        return card.IsPinValid(pin);
    }

    public double AccountStatus(IAccount account) {
        return account.AccountStatus();
    }

    public boolean ChangePinCard(ICreditCard card, String oldPin, String newPin, String newPinConfirm) {
        return card.ChangePin(oldPin, newPin, newPinConfirm);
    }

    public boolean DepositFunds(ICreditCard card, double amount) {
        return card.DepositFunds(amount);
    }

    public boolean WithdrawFunds(ICreditCard card, double amount) {
        return card.WithdrawFunds(amount);
    }

    public boolean Transfer(ICreditCard card, IAccount recipient, double amount) {
        if (recipient == null || !card.WithdrawFunds(amount)) return false;
        recipient.DepositFunds(amount);
        return true;
    }
}
