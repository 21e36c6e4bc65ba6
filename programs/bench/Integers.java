// Loops over int arithmetic and arrays: pancake flipping, a sieve and a table-driven checksum.
public class Integers {
    static final int ROUNDS = 70;

    static class Pancakes {
        private final int[] order, scratch;

        Pancakes(int count) {
            order = new int[count];
            scratch = new int[count];
            for (int i = 0; i < count; i++) order[i] = i;
        }

        int totalFlips() {
            int total = 0;
            do {
                total += flips();
            } while (advance());
            return total;
        }

        private int flips() {
            for (int i = 0; i < order.length; i++) scratch[i] = order[i];
            int flips = 0;
            for (; scratch[0] != 0; flips++) reverse(scratch, 0, scratch[0]);
            return flips;
        }

        /** Steps to the next permutation in dictionary order, if there is one. */
        private boolean advance() {
            int pivot = order.length - 2;
            while (pivot >= 0 && order[pivot] > order[pivot + 1]) pivot--;
            if (pivot < 0) return false;
            int larger = order.length - 1;
            while (order[larger] < order[pivot]) larger--;
            int held = order[pivot];
            order[pivot] = order[larger];
            order[larger] = held;
            reverse(order, pivot + 1, order.length - 1);
            return true;
        }

        private static void reverse(int[] values, int low, int high) {
            for (; low < high; low++, high--) {
                int held = values[low];
                values[low] = values[high];
                values[high] = held;
            }
        }
    }

    static class Crc32 {
        private static final int[] TABLE = new int[256];
        private int state = -1;

        static {
            for (int i = 0; i < 256; i++) {
                int entry = i;
                for (int bit = 0; bit < 8; bit++) entry = (entry & 1) == 0 ? entry >>> 1 : entry >>> 1 ^ 0xEDB88320;
                TABLE[i] = entry;
            }
        }

        void update(byte[] bytes) {
            for (byte b : bytes) state = TABLE[(state ^ b) & 0xFF] ^ state >>> 8;
        }

        int value() { return ~state; }
    }

    static byte[] sieve(int limit) {
        byte[] composite = new byte[limit];
        for (int n = 2; n * n < limit; n++) {
            if (composite[n] != 0) continue;
            for (int multiple = n * n; multiple < limit; multiple += n) composite[multiple] = (byte) (n | 1);
        }
        return composite;
    }

    public static void main(String[] args) {
        Crc32 checksum = new Crc32();
        long flips = 0;
        for (int round = 0; round < ROUNDS; round++) {
            flips += new Pancakes(8).totalFlips();
            checksum.update(sieve(300_000 + round));
        }
        System.out.println(flips + " flips, checksum " + Integer.toHexString(checksum.value()));
    }
}
