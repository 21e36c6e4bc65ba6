// Sleeping takes at least as long as was asked.
import java.util.concurrent.TimeUnit;

public class SleepAndClocks {
    public static void main(String[] args) throws Exception {
        long start = System.nanoTime();
        Thread.sleep(5);
        TimeUnit.MILLISECONDS.sleep(5);
        System.out.println(System.nanoTime() - start >= 10_000_000); // expect: true
        System.out.println(System.currentTimeMillis() > 1_600_000_000_000L); // expect: true
        System.out.println(TimeUnit.SECONDS.toMillis(3) + " " + TimeUnit.NANOSECONDS.toMicros(2999) + " " + TimeUnit.HOURS.convert(2, TimeUnit.DAYS));
        // expect: 3000 2 48
    }
}
