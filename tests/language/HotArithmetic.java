// The linker rewrites hot arithmetic: constants move, powers of two shift, and doubles stay in registers.
public class HotArithmetic {
    static long integers(int x) {
        long sum = x / 1 + x / 2 + x % 2 + x / 1024 + x % 1024 + x / (1 << 30) + x % Integer.MIN_VALUE + x / -1;
        sum = sum * 31 + (x - Integer.MIN_VALUE) + (5 - x) + (x > Integer.MAX_VALUE - 1 ? 1 : 0) + (x <= Integer.MAX_VALUE ? 2 : 0);
        return sum * 31 + (3 < x ? 1 : 0) + (-3 >= x ? 2 : 0) + (1 << x) + Math.min(7, x) + Math.abs(x);
    }

    static long longs(long x) {
        return x / 2 + x % 2 * 3 + x / (1L << 62) + x % (1L << 40) + x / Long.MIN_VALUE + (x >>> 65) + Long.bitCount(x);
    }

    static double doubles(double a, double b) {
        double sum = a * b - b * b + (a + b) / (a - b);
        if (!(a < b)) sum += 1;
        if (!(1.5 >= a)) sum += 2;
        if (a > b || a != a) sum = -sum;
        return sum == sum ? sum : 0.25;
    }

    public static void main(String[] args) {
        int[] ints = {0, 1, -1, 3, -3, 4, -1025, 1025, Integer.MAX_VALUE, Integer.MIN_VALUE};
        double[] reals = {0.5, -2, 1.5, Double.NaN, 7};
        for (int phase = 0; phase < 2; phase++) {
            long digest = 0;
            for (int round = 0; round < (phase == 0 ? 1 : 1000); round++) {
                digest = 0;
                for (int x : ints) digest = digest * 31 + integers(x) + longs(x) + longs((long) x << 32);
                for (double a : reals) digest = digest * 31 + Double.doubleToLongBits(doubles(a, reals[4]) + doubles(reals[1], a));
            }
            System.out.println(digest);
        }
    }
}
