// flags: -Xmx32m
// Interned strings that are held stay canonical while those around them die, move and are promoted.
public class InternedStringsComeAndGo {
    public static void main(String[] args) {
        String[] held = new String[3000];
        int strangers = 0;
        for (int i = 0; i < 30_000; i++) {
            int place = i * 7 % held.length;
            if (held[place] != null && new String(held[place]).intern() != held[place]) strangers++;
            String made = ("key " + i).intern();
            if (i % 3 != 0) held[place] = made;
            byte[] garbage = new byte[1000];
            if (i % 10_000 == 9_999) System.gc();
        }
        System.out.println(strangers);
    }
}
