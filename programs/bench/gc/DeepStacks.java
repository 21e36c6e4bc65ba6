// Garbage is made at the bottom of a deep recursion, whose every frame holds an object.
// flags: -Xss256m
// megabytes: 16 young, 48 old
public class DeepStacks {
    record Local(int depth, Local caller) {}

    static Object sink;

    static long descend(int depth, Local caller) {
        Local local = new Local(depth, caller);
        if (depth == 0) {
            for (int i = 0; i < 1_000_000; i++) sink = new byte[200];
            return 0;
        }
        return descend(depth - 1, local) + local.depth();
    }

    public static void main(String[] args) {
        int scale = args.length > 0 ? Integer.parseInt(args[0]) : 1;
        long sum = 0;
        for (int round = 0; round < 5; round++) sum += descend(20_000 * scale, null);
        System.out.println(sum);
    }
}
