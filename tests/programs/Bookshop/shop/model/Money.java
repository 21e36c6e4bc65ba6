package shop.model;

public record Money(long cents) {
    public static final Money ZERO = new Money(0);

    public static Money euros(int whole, int cents) { return new Money(whole * 100L + cents); }
    public Money plus(Money other) { return new Money(cents + other.cents); }
    public Money times(int count) { return new Money(cents * count); }

    @Override
    public String toString() { return String.format("€%d.%02d", cents / 100, cents % 100); }
}
