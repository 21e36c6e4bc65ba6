// Exact linear algebra: a fraction class that extends Number, and elimination over any field.
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntFunction;

public class Fractions {
    interface Field<T extends Field<T>> {
        T minus(T other);
        T times(T other);
        T over(T other);
        boolean isZero();
    }

    static final class Fraction extends Number implements Field<Fraction>, Comparable<Fraction> {
        private final long top, bottom;

        Fraction(long whole) { this(whole, 1); }

        Fraction(long top, long bottom) {
            if (bottom == 0) throw new ArithmeticException("zero denominator");
            long divisor = gcd(Math.abs(top), Math.abs(bottom)) * Long.signum(bottom);
            this.top = top / divisor;
            this.bottom = bottom / divisor;
        }

        private static long gcd(long a, long b) { return b == 0 ? a : gcd(b, a % b); }

        public Fraction minus(Fraction o) {
            return new Fraction(Math.subtractExact(Math.multiplyExact(top, o.bottom), Math.multiplyExact(o.top, bottom)), Math.multiplyExact(bottom, o.bottom));
        }

        public Fraction times(Fraction o) { return new Fraction(Math.multiplyExact(top, o.top), Math.multiplyExact(bottom, o.bottom)); }
        public Fraction over(Fraction o) { return times(new Fraction(o.bottom, o.top)); }
        public boolean isZero() { return top == 0L; }
        @Override public int compareTo(Fraction o) { return Long.signum(minus(o).top); }
        @Override public int intValue() { return (int) longValue(); }
        @Override public long longValue() { return top / bottom; }
        @Override public float floatValue() { return (float) doubleValue(); }
        @Override public double doubleValue() { return (double) top / bottom; }
        @Override public int hashCode() { return Objects.hash(top, bottom); }
        @Override public String toString() { return bottom == 1 ? Long.toString(top) : top + "/" + bottom; }

        @Override
        public boolean equals(Object o) {
            if (this == o) return true;
            if (o == null || getClass() != o.getClass()) return false;
            Fraction that = (Fraction) o;
            return top == that.top && bottom == that.bottom;
        }
    }

    record Real(float value) implements Field<Real> {
        public Real minus(Real o) { return new Real(value - o.value); }
        public Real times(Real o) { return new Real(value * o.value); }
        public Real over(Real o) { return new Real(value / o.value); }
        public boolean isZero() { return Math.abs(value) < 1e-12f; }
        @Override public String toString() { return String.valueOf(value); }
    }

    /** Solves the Hilbert system whose right side is all ones. */
    static <T extends Field<T>> List<T> solve(int size, IntFunction<T> reciprocal, IntFunction<T[]> newRow) {
        List<T[]> rows = new ArrayList<>();
        for (int i = 0; i < size; i++) {
            T[] row = newRow.apply(size + 1);
            for (int j = 0; j <= size; j++) row[j] = reciprocal.apply(j == size ? 1 : i + j + 1);
            rows.add(row);
        }
        for (int i = 0; i < size; i++) {
            T[] pivot = rows.get(i);
            if (pivot[i].isZero()) throw new ArithmeticException("singular");
            for (T[] row : rows) {
                if (row == pivot) continue;
                T factor = row[i].over(pivot[i]);
                for (int j = i; j <= size; j++) row[j] = row[j].minus(factor.times(pivot[j]));
            }
        }
        List<T> solution = new ArrayList<>();
        for (int i = 0; i < size; i++) solution.add(rows.get(i)[size].over(rows.get(i)[i]));
        return solution;
    }

    public static void main(String[] args) {
        for (int size : new int[] {2, 4, 6, 16}) {
            try {
                System.out.println("exact " + solve(size, n -> new Fraction(1, n), Fraction[]::new));
                System.out.println("float " + solve(size, n -> new Real(1f / n), Real[]::new));
            } catch (ArithmeticException e) {
                System.out.println("size " + size + ": " + e.getMessage());
            }
        }
        Set<Fraction> farey = new HashSet<>();
        for (int bottom = 1; bottom <= 5; bottom++)
            for (int top = 0; top <= bottom; top++) farey.add(new Fraction(-top, -bottom));
        System.out.println(farey);
        System.out.println(new TreeSet<>(farey).tailSet(new Fraction(1, 2)));
        for (Number number : List.of(new Fraction(1000, 3), new Fraction(7), 2.5f, 1L << 33)) {
            System.out.println(number + " " + number.intValue() + " " + number.byteValue() + " " + number.floatValue());
        }
    }
}
