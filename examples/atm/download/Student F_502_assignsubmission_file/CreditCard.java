package com.uj.atm.common;

import com.uj.atm.interfaces.*;

public class CreditCard implements ICreditCard {
    private String pin = "000000";
    private IAccount account;

    public boolean ChangePin(String oldPin, String newPin, String newPinConfirm) {
        if (!IsPinValid(oldPin) || !isConfirmed(newPin, newPinConfirm)) return false;
        pin = newPin;
        return true;
    }

    public boolean IsPinValid(String pin) {
        return this.pin.equals(pin);
    }

    public void AddAccount(IAccount account) {
        if (this.account == null) this.account = account;
    }

    public boolean DepositFunds(double amount) {
        return account != null && account.AccountStatus() < account.DepositFunds(amount);
    }

    public boolean WithdrawFunds(double amount) {
        return account != null && account.AccountStatus() > account.WithdrawFunds(amount);
    }

    private static boolean isConfirmed(String pin, String pinConfirm) {
        return pin != null && pin.matches("[0-9]{6}") && pin.equals(pinConfirm);
    }
}
