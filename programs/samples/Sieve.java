// The sieve of Eratosthenes: counts the primes up to a limit, which is the argument or a million.
public class Sieve {
    private final boolean[] composite;

    Sieve(int limit) {
        composite = new boolean[limit + 1];
        for (int n = 2; n * n <= limit; n++) {
            if (composite[n]) continue;
            for (int multiple = n * n; multiple <= limit; multiple += n) composite[multiple] = true;
        }
    }

    boolean isPrime(int n) {
        return n >= 2 && !composite[n];
    }

    public static void main(String[] args) {
        int limit = args.length > 0 ? Integer.parseInt(args[0]) : 1_000_000;
        Sieve sieve = new Sieve(limit);

        System.out.printf("%11s %9s %7s%n", "up to", "primes", "twins");
        int primes = 0, twins = 0;
        long milestone = 10;
        for (int n = 2; n <= limit; n++) {
            if (sieve.isPrime(n)) {
                primes++;
                if (sieve.isPrime(n - 2)) twins++;
            }
            if (n == milestone || n == limit) {
                System.out.printf("%,11d %,9d %,7d%n", n, primes, twins);
                milestone *= 10;
            }
        }
    }
}
