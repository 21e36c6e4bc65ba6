// The atomic numbers are mutable counters.
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;

public class Atomics {
    public static void main(String[] args) {
        AtomicInteger count = new AtomicInteger(5);
        System.out.println(count.getAndIncrement() + " " + count.addAndGet(4) + " " + count.compareAndSet(9, 0) + " " + count.compareAndSet(10, 1) + " " + count.updateAndGet(n -> n * 7));
        // expect: 5 10 false true 7
        AtomicLong total = new AtomicLong();
        System.out.println(total.decrementAndGet() + " " + total.getAndSet(1L << 40) + " " + total.accumulateAndGet(3, Math::max) + " " + total);
        // expect: -1 -1 1099511627776 1099511627776
    }
}
