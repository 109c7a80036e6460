"""An ATM in Python, and the protocol that lets the contract judge it.

    quartet atm check --command "python3 examples/atm/atm.py"

To judge your own, replace the three classes and keep serve().
"""

import json
import math
import re
import sys


def to_grosze(amount):
    if not 0 < amount < 1e13:
        raise ValueError(f"{amount} is not an amount")
    return round(amount * 100)


class Account:
    def __init__(self):
        self._grosze = 0

    def account_status(self):
        return self._grosze / 100

    def deposit_funds(self, amount):
        self._grosze += to_grosze(amount)
        return self.account_status()

    def withdraw_funds(self, amount):
        if to_grosze(amount) > self._grosze:
            raise ValueError("not enough money")
        self._grosze -= to_grosze(amount)
        return self.account_status()


class CreditCard:
    def __init__(self):
        self._pin = "0000"
        self._account = None

    def is_pin_valid(self, pin):
        return pin == self._pin

    def change_pin(self, old_pin, new_pin, new_pin_confirm):
        if old_pin != self._pin or new_pin != new_pin_confirm:
            return False
        if not re.fullmatch("[0-9]{4}", new_pin):
            return False
        self._pin = new_pin
        return True

    def add_account(self, account):
        if self._account is None:
            self._account = account

    def deposit_funds(self, amount):
        if self._account is None:
            return False
        self._account.deposit_funds(amount)
        return True

    def withdraw_funds(self, amount):
        if self._account is None:
            return False
        self._account.withdraw_funds(amount)
        return True


class Atm:
    def check_pin_and_log_in(self, card, pin):
        return card.is_pin_valid(pin)

    def account_status(self, account):
        return account.account_status()

    def change_pin_card(self, card, old_pin, new_pin, new_pin_confirm):
        return card.change_pin(old_pin, new_pin, new_pin_confirm)

    def deposit_funds(self, card, amount):
        return card.deposit_funds(amount)

    def withdraw_funds(self, card, amount):
        return card.withdraw_funds(amount)

    def transfer(self, card, recipient, amount):
        if recipient is None or not card.withdraw_funds(amount):
            return False
        recipient.deposit_funds(amount)
        return True


def serve(*classes):
    """Answers the grader's requests until stdin ends."""
    by_name = {each.__name__: each for each in classes}
    objects = {}

    def decode(value):
        if isinstance(value, str):
            return sys.intern(value)
        if not isinstance(value, dict):
            return value
        if "ref" in value:
            return objects[value["ref"]]
        return value["copy"] if "copy" in value else float(value["number"])

    def encode(value):
        if isinstance(value, classes):
            objects[id(value)] = value
            return {"ref": id(value), "edition": 2 if hasattr(value, "init") else 1}
        if isinstance(value, float) and not math.isfinite(value):
            return {"number": json.dumps(value)}
        return value

    def answer(request):
        if request["op"] == "hello":
            return {"result": {"protocol": 1, "language": "python", "copies": True}}
        if request["op"] == "create":
            if request.get("forget"):
                objects.clear()
            return {"result": encode(by_name[request["class"]]())}
        name = re.sub("[A-Z]", r"_\g<0>", request["method"]).lower()
        method = getattr(objects[request["ref"]], name, None)
        if method is None:
            return {"fault": f"there is no method {name}"}
        return {"result": encode(method(*map(decode, request["args"])))}

    replies, sys.stdout = sys.stdout, sys.stderr  # print() stays out of the replies
    for line in sys.stdin.buffer:
        request = json.loads(line)
        try:
            reply = answer(request)
        except (MemoryError, RecursionError) as error:
            reply = {"fault": repr(error)}
        except Exception as error:
            reply = {"error": {"type": type(error).__name__, "message": str(error)}}
        # default=float is for a Decimal balance.
        replies.write(json.dumps({"id": request["id"], **reply}, default=float) + "\n")
        replies.flush()


if __name__ == "__main__":
    serve(Account, CreditCard, Atm)
