// Enum constants are built first, before the other statics.
import java.util.Map;
import java.util.TreeMap;

public class EnumConstructors {
    enum Coin {
        PENNY, NICKEL(5), DIME(NICKEL.cents * 2);

        static final Map<Integer, Coin> BY_CENTS = new TreeMap<>();
        final int cents;

        static {
            for (Coin coin : values()) BY_CENTS.put(coin.cents, coin);
        }

        Coin() { this(1); }
        Coin(int cents) { this.cents = cents; }
    }

    public static void main(String[] args) {
        System.out.println(Coin.DIME.cents + " " + Coin.PENNY.cents + " " + Coin.BY_CENTS);
        // expect: 10 1 {1=PENNY, 5=NICKEL, 10=DIME}
    }
}
