// flags: -Xms32m -Xmx32m -Xmn2m
// Arrays of every size, from a few bytes to more than all of Eden, replace each other at random.
// New arrays must be zeroed, old ones unchanged, and large tables must keep their young contents.
import java.util.Random;

public class LargeObjectChurn {
    static final int KB = 1024;
    /** Fits a Survivor; larger than a Survivor; larger than Eden. */
    static final int[] SIZES = {20 * KB, 400 * KB, 2000 * KB};
    static final int STRIDE = 1021;

    static class Block {
        final int stamp;
        final byte[] bytes;
        final Object[] table;

        Block(int stamp, int size) {
            this.stamp = stamp;
            bytes = new byte[size];
            table = new Object[size / 8];
            for (int i = 0; i < size; i += STRIDE) {
                if (bytes[i] != 0) throw new AssertionError("block " + stamp + " was not zeroed");
                bytes[i] = (byte) (stamp + i);
            }
            for (int i = 0; i < table.length; i += STRIDE) table[i] = new int[] {stamp, i};
        }

        void check() {
            for (int i = 0; i < bytes.length; i += STRIDE) {
                if (bytes[i] != (byte) (stamp + i)) throw new AssertionError("block " + stamp + " is damaged at " + i);
            }
            for (int i = 0; i < table.length; i += STRIDE) {
                if (!(table[i] instanceof int[] tag && tag[0] == stamp && tag[1] == i)) {
                    throw new AssertionError("block " + stamp + " lost element " + i);
                }
            }
        }
    }

    public static void main(String[] args) {
        Random random = new Random(4);
        Block[] blocks = new Block[6];
        long bytes = 0;
        for (int stamp = 1; stamp <= 150; stamp++) {
            int slot = random.nextInt(blocks.length);
            if (blocks[slot] != null) blocks[slot].check();
            blocks[slot] = new Block(stamp, SIZES[random.nextInt(SIZES.length)] + random.nextInt(10 * KB));
            bytes += blocks[slot].bytes.length;
            if (stamp % 50 == 0) System.out.println(stamp + " blocks, " + bytes / KB + " KB");
        }
        for (Block block : blocks) block.check();
        System.out.println("the last " + blocks.length + " are intact");
    }
}
