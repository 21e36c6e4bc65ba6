// Without the option, an operator that a class could take says how to get it.
// expected: Demi's output, not HotSpot's
public class OperatorsOnClassesNeedPreview {
    record Money(int cents) {
        Money plus(Money other) { return new Money(cents + other.cents); }
    }

    static void total(Money price) {
        Money sum = price + price; // error: --enable-preview
        Money rest = price - price; // error: bad operand types
    }
}
