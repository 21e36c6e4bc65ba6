// The latest buffers are kept in a ring, so each lives just long enough to be promoted.
// megabytes: 64 young, 256 old
public class SlidingWindow {
    public static void main(String[] args) {
        int scale = args.length > 0 ? Integer.parseInt(args[0]) : 1;
        byte[][] window = new byte[100_000 * scale][];

        long sum = 0;
        for (int i = 0; i < 4_000_000; i++) {
            int place = i % window.length;
            if (window[place] != null) sum += window[place][0] + window[place].length;
            window[place] = new byte[512 + i % 1024];
            window[place][0] = (byte) i;
        }
        System.out.println(sum);
    }
}
