// expected: Demi's output, not HotSpot's
// flags: -Xmx32m
// stress: --gc-every 1001 --verify-heap
// Whatever is done to a class file, defining and running it ends in a result or an exception.
import java.util.Arrays;
import support.Isolating;

public class DamagedBytes {
    static final byte[] BYTES = Isolating.bytesOf("DamagedBytes$Plugin");

    /** It has no branch, which damage could turn into an endless loop. */
    public static class Plugin implements Runnable {
        static long total = 7;
        Object[] items = {"one", new int[2], this};

        public void run() {
            int[] numbers = (int[]) items[1];
            numbers[1] = ((String) items[0]).length();
            total += numbers[1] * 2.5;
            items[0] = "total " + total;
        }
    }

    static String outcome(byte[] bytes) {
        try {
            ((Runnable) new Isolating().define(null, bytes).getDeclaredConstructor().newInstance()).run();
            return "ran";
        } catch (Throwable e) {
            return e.toString();
        }
    }

    public static void main(String[] args) {
        System.out.println(outcome(BYTES)); // expect: ran

        int refused = 0;
        for (int length = 0; length < BYTES.length; length++) {
            if (outcome(Arrays.copyOf(BYTES, length)).startsWith("java.lang.ClassFormatError")) refused++;
        }
        System.out.println(refused == BYTES.length); // expect: true

        boolean sawFormatError = false, sawVerifyError = false;
        for (int bit = 0; bit < 8 * BYTES.length; bit++) {
            byte[] damaged = BYTES.clone();
            damaged[bit / 8] ^= (byte) (1 << bit % 8);
            String outcome = outcome(damaged);
            sawFormatError |= outcome.startsWith("java.lang.ClassFormatError");
            sawVerifyError |= outcome.startsWith("java.lang.VerifyError");
        }
        System.out.println(sawFormatError + " " + sawVerifyError); // expect: true true

        byte[] forTheJvm = {(byte) 0xCA, (byte) 0xFE, (byte) 0xBA, (byte) 0xBE, 0, 0, 0, 69};
        String outcome = outcome(forTheJvm);
        System.out.println(outcome.contains("JVM") && outcome.contains("compile")); // expect: true
    }
}
