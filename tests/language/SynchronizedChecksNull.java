// `synchronized` runs its body, and throws on null.
public class SynchronizedChecksNull {
    static synchronized int guarded(Object lock) {
        synchronized (lock) {
            return 1;
        }
    }

    public static void main(String[] args) {
        Object lock = new Object(), missing = null;
        synchronized (lock) {
            System.out.println(guarded(lock)); // expect: 1
        }
        try {
            guarded(missing);
        } catch (NullPointerException e) {
            System.out.println(e.getClass().getSimpleName()); // expect: NullPointerException
        }
    }
}
