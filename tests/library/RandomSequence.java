// A seeded `Random` gives the specified sequence.
import java.util.Arrays;
import java.util.Random;

public class RandomSequence {
    public static void main(String[] args) {
        Random random = new Random(42);
        System.out.println(random.nextInt() + " " + random.nextInt(10) + " " + random.nextInt(64) + " " + random.nextInt(1_500_000_000) + " " + random.nextLong());
        // expect: -1170105035 3 43 102948884 5694868678511409995
        System.out.println(random.nextDouble() + " " + random.nextFloat() + " " + random.nextBoolean());
        // expect: 0.27707849007413665 0.6655489 false
        byte[] bytes = new byte[5];
        random.nextBytes(bytes);
        System.out.println(Arrays.toString(bytes) + " " + random.nextInt(5, 15)); // expect: [-67, 103, 67, -25, -36] 11
        System.out.printf("%.9f %.9f%n", random.nextGaussian(), random.nextGaussian()); // expect: -0.945499166 1.521224227
        try {
            random.nextInt(0);
        } catch (IllegalArgumentException e) {
            System.out.println(e); // expect: java.lang.IllegalArgumentException: bound must be positive
        }
    }
}
