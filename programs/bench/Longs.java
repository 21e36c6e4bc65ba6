// Long arithmetic: a bit-mixing generator, modular powers, greatest common divisors and Collatz chains.
public class Longs {
    static final int ROUNDS = 500_000;

    static class Xorshift {
        private long state = 0x9E3779B97F4A7C15L;

        long next() {
            state ^= state << 13;
            state ^= state >>> 7;
            state ^= state << 17;
            return state;
        }

        long below(long bound) { return (next() >>> 1) % bound; }
    }

    static class Modulus {
        private final long value;

        Modulus(long value) {
            this.value = value;
        }

        long multiply(long a, long b) { return a * b % value; }

        long power(long base, long exponent) {
            long result = 1;
            for (; exponent > 0; exponent >>= 1) {
                if ((exponent & 1) == 1) result = multiply(result, base);
                base = multiply(base, base);
            }
            return result;
        }
    }

    static boolean isProbablePrime(long candidate) {
        Modulus modulus = new Modulus(candidate);
        return modulus.power(2, candidate - 1) == 1 && modulus.power(3, candidate - 1) == 1;
    }

    static long gcd(long a, long b) {
        while (b != 0) {
            long rest = a % b;
            a = b;
            b = rest;
        }
        return a;
    }

    static int collatzSteps(long n) {
        int steps = 0;
        for (; n != 1; steps++) n = n % 2 == 0 ? n / 2 : 3 * n + 1;
        return steps;
    }

    public static void main(String[] args) {
        Xorshift random = new Xorshift();
        long primes = 0, coprimes = 0, steps = 0;
        for (int round = 0; round < ROUNDS; round++) {
            if (isProbablePrime(5 + 2 * random.below(1_000_000_000L))) primes++;
            if (gcd(random.below(1L << 50), random.below(1L << 50)) == 1) coprimes++;
            steps += collatzSteps(round + 1);
        }
        System.out.println(primes + " primes, " + coprimes + " coprime pairs, " + steps + " steps");
    }
}
