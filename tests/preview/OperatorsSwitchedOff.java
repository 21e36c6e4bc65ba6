public class OperatorsSwitchedOff {
    record Money(int cents) {
        Money plus(Money other) { return new Money(cents + other.cents); }
    }

    static Money twice(Money money) {
        return money + money; // error: needs `--enable-preview`
    }
}
