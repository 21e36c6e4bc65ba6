// stress: none
// Seeded random numbers are printed, read back and rounded; the hashes cover every digit.
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.function.LongSupplier;

public class RandomNumbersInAndOut {
    static final int ROUNDS = 2_000;

    static void hash(String name, DoubleUnaryOperator function) {
        Random random = new Random(7);
        int hash = 0;
        for (int i = 0; i < ROUNDS; i++) {
            hash = 31 * hash + Double.hashCode(function.applyAsDouble((random.nextInt(4001) - 2000) / 8.0));
        }
        System.out.println(name + " " + hash);
    }

    static void show(LongSupplier parse) {
        try {
            System.out.println(parse.getAsLong());
        } catch (NumberFormatException e) {
            System.out.println(e.getMessage());
        }
    }

    public static void main(String[] args) {
        Random random = new Random(1);
        StringBuilder floating = new StringBuilder();
        StringBuilder whole = new StringBuilder();
        int mismatches = 0;
        for (int i = 0; i < ROUNDS; i++) {
            long bits = random.nextLong() >> random.nextInt(3) * 20;
            long divisor = random.nextLong() >> random.nextInt(64) | 1;
            int radix = 2 + random.nextInt(35);
            double wide = Double.longBitsToDouble(bits);
            float narrow = Float.intBitsToFloat((int) bits);
            floating.append(wide).append(narrow).append(Double.toHexString(wide)).append(Math.ulp(wide));
            whole.append(Long.toString(bits, radix)).append(Integer.toUnsignedString((int) bits, radix));
            whole.append(Long.divideUnsigned(bits, divisor)).append(Math.floorMod(bits, divisor));
            whole.append(Math.ceilDiv(bits, divisor)).append(Math.unsignedMultiplyHigh(bits, divisor));

            if (Double.compare(Double.parseDouble(Double.toString(wide)), wide) != 0) mismatches++;
            if (Double.compare(Double.parseDouble(Double.toHexString(wide)), wide) != 0) mismatches++;
            if (Float.compare(Float.parseFloat(Float.toString(narrow)), narrow) != 0) mismatches++;
            if (Long.parseLong(Long.toString(bits, radix), radix) != bits) mismatches++;
            if (Long.parseUnsignedLong(Long.toUnsignedString(bits, radix), radix) != bits) mismatches++;
        }
        System.out.println(floating.toString().hashCode() + " " + whole.toString().hashCode() + " " + mismatches);

        String[] odd = {"", "-", "+7", "-0", "\u0663\u0662", "\uff21", "2147483648", "-2147483648", "4294967296", "9".repeat(50)};
        for (String text : odd) {
            show(() -> Integer.parseInt(text));
            show(() -> Long.parseLong(text, 16));
            show(() -> Integer.parseUnsignedInt(text));
        }

        hash("round", Math::round);
        hash("rint", Math::rint);
        hash("atan", Math::atan);
        hash("asin", x -> Math.asin(x / 250));
        hash("acos", x -> Math.acos(x / 250));
        hash("atan2", x -> Math.atan2(x, 3));
        hash("expm1", x -> Math.expm1(x / 50));
        hash("radians", Math::toRadians);
        hash("degrees", Math::toDegrees);
    }
}
