// flags: -Xms8m -Xmx256m
public class GrowAndShrink {
    static long totalMegabytes() {
        return Runtime.getRuntime().totalMemory() >> 20;
    }

    public static void main(String[] args) {
        System.out.println(totalMegabytes()); // expect: 7
        byte[][] blocks = new byte[1000][100_000];
        System.out.println(totalMegabytes() > 95); // expect: true
        blocks = null;
        for (int i = 0; i < 5; i++) System.gc();
        System.out.println(totalMegabytes() < 12); // expect: true
    }
}
