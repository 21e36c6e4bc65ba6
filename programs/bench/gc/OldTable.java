// Random replacement in a large old table: every young collection starts from scattered dirty slots.
// megabytes: 32 young, 224 old
public class OldTable {
    record Entry(int key, long value) {}

    static Object sink;

    public static void main(String[] args) {
        int scale = args.length > 0 ? Integer.parseInt(args[0]) : 1;
        Entry[] table = new Entry[2_000_000 * scale];
        for (int i = 0; i < table.length; i++) table[i] = new Entry(i, i);

        long random = 1;
        for (int i = 0; i < 10_000_000; i++) {
            random = random * 6364136223846793005L + 1442695040888963407L;
            int key = (int) ((random >>> 33) % table.length);
            table[key] = new Entry(key, random);
            sink = new byte[200];
        }

        long sum = 0;
        for (Entry entry : table) sum += entry.key() ^ entry.value();
        System.out.println(sum);
    }
}
